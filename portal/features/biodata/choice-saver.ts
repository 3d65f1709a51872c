import { CallError } from '#shared/contracts/client.ts';
import type { BiodataChoices } from '#shared/contracts/records/biodata.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { mergeEdits } from '#shared/domain/merge-edits.ts';

/** The member's choices, and the saved ones that they were made over. */
export interface Edits {
  seen: BiodataChoices;
  mine: BiodataChoices;
  /** A save that had no answer. It may be stored, so it is settled before anything later. */
  unanswered?: BiodataChoices;
}

interface SaverState {
  edits?: Edits;
  isSaved: boolean;
  failure?: unknown;
}

interface Store {
  read: () => Edits | undefined;
  write: (edits: Edits | undefined) => void;
}

type Send = (choices: BiodataChoices, seen: BiodataChoices) => Promise<BiodataChoices>;

/** The server tidies spaces, which must not vanish from under someone who is typing. */
export const mergeChoices = (seen: BiodataChoices, mine: BiodataChoices, theirs: BiodataChoices) =>
  mergeEdits({ seen, mine, theirs }, cleanText);

/** Saves choices one request at a time and in order, and keeps them in `store` until then. */
export function createChoiceSaver(store: Store | undefined, send: Send) {
  const draft = store?.read();
  let state: SaverState = { edits: draft, isSaved: !draft };
  let queue = Promise.resolve();
  const listeners = new Set<() => void>();

  function update(change: Partial<SaverState>) {
    state = { ...state, ...change };
    if (change.edits) store?.write(state.isSaved ? undefined : state.edits);
    for (const listener of listeners) listener();
  }

  async function sendOnce(edits: Edits) {
    const sent = edits.unanswered ?? edits.mine;
    update({ edits: { ...edits, unanswered: sent } });
    try {
      const seen = await send(sent, edits.seen);
      const { mine } = state.edits ?? edits;
      const { merged } = mergeChoices(sent, mine, seen);
      update({ edits: { seen, mine: merged }, isSaved: mine === sent, failure: undefined });
    } catch (failure) {
      const refused = failure instanceof CallError && failure.status >= 400 && failure.status < 500;
      // After an expired sign-in, what became of an earlier try is still unknown.
      const unanswered = refused && failure.status !== 401 ? undefined : sent;
      // Without `edits` nothing is written: the member may have signed out meanwhile.
      state.edits = state.edits && { ...state.edits, unanswered };
      update({ failure });
      throw failure;
    }
  }

  async function sendAll() {
    const repeats = state.edits?.unanswered !== undefined;
    if (state.edits && !state.isSaved) await sendOnce(state.edits);
    if (repeats) await sendAll();
  }

  return {
    getState: () => state,
    subscribe(this: void, listener: () => void) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    edit: (edits: Edits) => update({ edits, isSaved: false }),
    /** Settles once the server has everything chosen so far. */
    save(this: void): Promise<void> {
      const sent = queue.then(sendAll);
      queue = sent.catch(() => {});
      return sent;
    },
  };
}
