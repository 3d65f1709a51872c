import { useEffect, useState, useSyncExternalStore } from 'react';
import type { KeyedMutator } from 'swr';
import { useSignOutState } from '#portal/entities/member/sign-out-state.ts';
import type { BiodataChoices, OwnBiodata } from '#shared/contracts/records/biodata.ts';
import type { Input } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { failedWith } from '#shared/ui/failure.ts';
import { useDraftStore } from '#shared/ui/use-draft.ts';
import { createChoiceSaver, mergeChoices, type Edits } from './choice-saver.ts';

const PAUSE_MS = 600;

export type ChangeChoices = (change: Partial<BiodataChoices>) => void;

async function send(input: Input<'/user/biodata/save'>, mutate: KeyedMutator<OwnBiodata>) {
  // A request that outlives its page may carry 64 KB; the choices are nearly always far less.
  const keepalive = new Blob([JSON.stringify(input)]).size < 60_000;
  try {
    const saved = await api.post('/user/biodata/save', input, { keepalive });
    await mutate(saved, { revalidate: false });
    return saved.choices;
  } catch (error) {
    if (failedWith(error, 'CHANGED_ELSEWHERE')) await mutate();
    throw error;
  }
}

/** Choices that show at once, over whatever is `stored`, and are saved after a pause. */
export function useSavedChoices(stored: BiodataChoices, mutate: KeyedMutator<OwnBiodata>) {
  const store = useDraftStore<Edits>('biodata');
  const [saver] = useState(() =>
    createChoiceSaver(store, (choices, seen) =>
      send({ ...choices, seen: { choices: seen } }, mutate),
    ),
  );
  const { edits, isSaved, failure } = useSyncExternalStore(saver.subscribe, saver.getState);
  const { seen = stored, mine = stored, unanswered } = edits ?? {};
  // While a save is unanswered, `stored` may or may not hold it.
  const { merged, collisions } = mergeChoices(seen, mine, unanswered ? seen : stored);

  useEffect(() => {
    const timer = setTimeout(() => void saver.save(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [edits?.mine, saver]);

  useEffect(() => {
    const saveNow = () => void saver.save();
    addEventListener('online', saveNow);
    document.addEventListener('visibilitychange', saveNow);
    return () => {
      removeEventListener('online', saveNow);
      document.removeEventListener('visibilitychange', saveNow);
      // Whoever signs out has been asked, and their draft must not be written again.
      if (!useSignOutState.getState()) saveNow();
    };
  }, [saver]);

  const change: ChangeChoices = (changed) => {
    // What is on the screen has been seen, unless it hides a saved value that collides.
    const showsStored = !unanswered && collisions.length === 0;
    saver.edit({ seen: showsStored ? stored : seen, mine: { ...merged, ...changed }, unanswered });
  };

  return {
    choices: merged,
    change,
    save: saver.save,
    failure,
    isSaved,
    collisions,
    keepMine: () => saver.edit({ seen: stored, mine: merged }),
    keepSaved: () => saver.edit({ seen: stored, mine: mergeChoices(seen, stored, mine).merged }),
  };
}
