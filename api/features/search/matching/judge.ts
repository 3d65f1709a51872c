import type { Check } from '#shared/contracts/records/compatibility.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import type { Range } from '#shared/domain/input/range.ts';
import { memoize } from '#shared/domain/memoize.ts';
import {
  RANKED_PREFERENCES,
  type PreferenceVerdict,
  type RankedPreference,
} from '#shared/domain/preferences/fields.ts';
import { isRangePreference, type RangePreference } from '#shared/domain/preferences/ranges.ts';
import { withOwnCastes, type OwnCaste } from '#shared/domain/reading/own-castes.ts';
import { oncePer } from '#api/platform/once-per.ts';
import type { Scope } from '#api/platform/services.ts';
import { ownCastesBeside } from '#api/features/members/additions.ts';
import { dayCode } from '#api/features/members/search-index/day-code.ts';
import type { SearchIndex } from '#api/features/members/search-index/search-index.ts';
import type { Selection } from '#api/features/members/search-index/selection.ts';
import { keysOf } from '#api/features/members/search-index/text-column.ts';
import {
  keysInWish,
  rangeInWish,
  subjectOfWish,
  type ListPreference,
} from '#api/features/members/wishes.ts';

// Whether a member meets a wish. The ranking, the cards and the profile page all ask here.

/** All that a verdict depends on besides the two members. */
export interface Judging {
  index: SearchIndex;
  /** A day code, for ages. */
  today: number;
  castesIn: (wish: string) => readonly string[];
}

type Wishes = [RankedPreference, wish: string][];

/** One member's request for matches. */
export interface Matching extends Judging {
  viewerId: number;
  /** The viewer's. */
  wishes: Wishes;
  candidates: Selection;
}

const casteReader = oncePer((own: readonly OwnCaste[]) =>
  memoize((wish) => withOwnCastes(keysInWish(wish), own)),
);

export const startJudging = async (
  scope: Scope,
  index: SearchIndex,
  now: number,
): Promise<Judging> => ({
  index,
  today: dayCode(dayInIndia(now)),
  castesIn: casteReader(await ownCastesBeside(scope, index)),
});

/** The columns with the two ends of a member's figure. Only an income can have two. */
export function endsOf({ index: { numbers } }: Judging, preference: RangePreference) {
  if (preference === 'PPAnnualIncome') return { low: numbers.incomeMin, high: numbers.incomeMax };
  const column = preference === 'PPAge' ? numbers.birthDay : numbers.height;
  return { low: column, high: column };
}

/** The difference between day codes, such as 19950605, that are a year apart. */
const YEAR = 10_000;

/** In the units of the columns. */
export function rangeWanted({ today }: Judging, preference: RangePreference, wish: string) {
  const { min, max } = rangeInWish(wish);
  if (preference !== 'PPAge') return { min, max };
  return { min: Math.max(0, today - (max + 1) * YEAR + 1), max: today - min * YEAR };
}

/** A figure that is not given is -1, which no range takes in. */
export const overlaps = ({ min, max }: Required<Range>, low: number, high: number) =>
  high >= min && low <= max;

const keysWanted = ({ castesIn }: Judging, preference: ListPreference, wish: string) =>
  preference === 'PPCaste' || preference === 'PPSubCaste' ? castesIn(wish) : keysInWish(wish);

export const whoMeets = (judging: Judging, preference: ListPreference, wish: string) =>
  judging.index.texts[subjectOfWish(preference)].holding(keysWanted(judging, preference, wish));

function keysHeld({ index: { texts } }: Judging, preference: ListPreference, id: number) {
  const text = texts[subjectOfWish(preference)].textAt(id);
  if (preference === 'PPMangal' && text === 'unknown') return [];
  // Whoever has no state lives abroad, which is an answer.
  return keysOf(preference === 'PPResidingState' ? text || texts.country.textAt(id) : text);
}

/** Judges one member by any wish for one preference. */
export function judgeOf(
  judging: Judging,
  preference: RankedPreference,
  id: number,
): (wish: string) => PreferenceVerdict {
  if (isRangePreference(preference)) {
    const ends = endsOf(judging, preference);
    const [low, high] = [ends.low.valueAt(id), ends.high.valueAt(id)];
    if (low < 0) return () => 'notStated';
    return (wish) =>
      overlaps(rangeWanted(judging, preference, wish), low, high) ? 'met' : 'notMet';
  }
  const held = keysHeld(judging, preference, id);
  if (held.length === 0) return () => 'notStated';
  return (wish) =>
    keysWanted(judging, preference, wish).some((key) => held.includes(key)) ? 'met' : 'notMet';
}

export function wishesAt({ index }: Judging, id: number): Wishes {
  const all: Wishes = RANKED_PREFERENCES.map((each) => [each, index.texts[each].textAt(id)]);
  return all.filter(([, wish]) => wish !== '');
}

/** How one member stands against each of another's preferences. */
export const checksOf = (judging: Judging, wisherId: number, id: number): Check[] =>
  wishesAt(judging, wisherId).map(([preference, wish]) => ({
    preference,
    verdict: judgeOf(judging, preference, id)(wish),
  }));
