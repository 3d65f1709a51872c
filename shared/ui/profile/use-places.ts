import { useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { isInOtherScript } from '#shared/domain/places/script.ts';
import { withScriptTimeout } from '../script-timeout.ts';
import { currentLanguage } from '../texts.ts';
import type { Choice } from './use-choices.ts';

let gazetteer: typeof import('#shared/domain/places/gazetteer.ts') | undefined;
let loading: Promise<void> | undefined;
const waiting = new Set<() => void>();

/** Never rejects: without the gazetteer, places stay as typed until the next try. */
function loadPlaces(): Promise<void> {
  return (loading ??= withScriptTimeout(import('#shared/domain/places/gazetteer.ts')).then(
    (loaded) => {
      gazetteer = loaded;
      for (const notify of waiting) notify();
    },
    () => (loading = undefined),
  ));
}

function subscribe(notify: () => void) {
  waiting.add(notify);
  return () => void waiting.delete(notify);
}

const current = () => gazetteer;

/** Names of places, from a list that is downloaded when first needed. It holds no member's words. */
export function usePlaces() {
  // Renders again when the language changes.
  useTranslation();
  const language = currentLanguage();
  // The server's page shows places as typed, because the browser takes it over without the list.
  const places = useSyncExternalStore(subscribe, current, () => undefined);

  function placeLabel(text: string): string {
    if (!isInOtherScript(language, text)) return text;
    void loadPlaces();
    return places?.placeIn(language, text) ?? text;
  }

  function suggestPlaces(typed: string): Choice[] {
    void loadPlaces();
    const found = places?.placesStarting(typed) ?? [];
    return found.map((place) => ({ value: place.en, label: place[language] }));
  }

  return { placeLabel, suggestPlaces };
}
