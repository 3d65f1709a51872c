// For the server only: this loads the Hindi and Marathi labels.
import hindi from '#shared/i18n/hi/choices.json' with { type: 'json' };
import marathi from '#shared/i18n/mr/choices.json' with { type: 'json' };
import { choiceKey, WORK_FIELDS } from '../choices.ts';
import { SECTS } from '../sects.ts';
import { SUGGESTIONS } from '../suggestions.ts';
import type { Entry } from './lexicon.ts';

const LISTS = { ...SUGGESTIONS, sect: Object.values(SECTS).flat(), workField: WORK_FIELDS };

/** Each value of a pick list, named by itself and by its labels. */
export function listedEntries(list: keyof typeof LISTS): Entry[] {
  const labels: Record<string, string>[] = [hindi[list], marathi[list]];
  return LISTS[list].map((value) => {
    const name = choiceKey(list, value).slice(list.length + 1);
    return [value, [value, ...labels.flatMap((texts) => texts[name] ?? [])]];
  });
}
