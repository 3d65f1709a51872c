import { parseChoice } from '#shared/domain/input/choice.ts';
import { accept, refuse } from '#shared/domain/input/parsed.ts';
import { meansAny } from '#shared/domain/preferences/any.ts';
import { listItems, listText } from '#shared/domain/preferences/lists.ts';
import {
  readRange,
  readReversedRange,
  writeRange,
  type RangePreference,
} from '#shared/domain/preferences/ranges.ts';
import type { Kind } from './input.ts';
import { textOrNumber } from './kinds.ts';

const ANY = 'Any';

/** "24-30", "25+", "३० पर्यंत". */
const ageRange: Kind<string> = {
  type: 'string',
  takesNumbers: true,
  parse(typed) {
    const range = typed.length > 60 ? undefined : readRange('PPAge', typed);
    return range ? accept(writeRange('PPAge', range) || ANY) : refuse('rangeInvalid');
  },
};

/** Some of the choices, with commas between them. */
export const someOf = (choices: readonly string[]): Kind<string> => ({
  type: 'string',
  parse(typed) {
    if (typed.length > 400) return refuse('tooLong');
    // "None" can be a choice, as it is for children.
    if (meansAny(typed) && !parseChoice(choices, typed).ok) return accept(ANY);
    const chosen: string[] = [];
    for (const item of listItems(typed)) {
      const parsed = parseChoice(choices, item);
      if (!parsed.ok) return parsed;
      chosen.push(parsed.value);
    }
    return accept(listText(chosen) || ANY);
  },
});

/** Refuses a minimum above the maximum. A height or an income may also be in a person's own words. */
export function rangePreference(field: RangePreference): Kind<string> {
  const kind = field === 'PPAge' ? ageRange : textOrNumber(400);
  return {
    ...kind,
    parse: (typed) =>
      readReversedRange(field, typed) ? refuse('rangeReversed') : kind.parse(typed),
  };
}
