import type { Check } from '#shared/contracts/records/compatibility.ts';
import type { Range } from '#shared/domain/input/range.ts';
import {
  RANKED_PREFERENCES,
  type RankedPreference,
  type PreferenceVerdict,
} from '#shared/domain/preferences/fields.ts';
import type { SearchFacts } from '#api/features/members/listing.ts';
import type { Wishes } from '#api/features/members/wishes.ts';

/** `undefined` where nothing is wished for. */
type Judge = (wishes: Wishes, facts: SearchFacts, today: number) => PreferenceVerdict | undefined;

function verdict<Wish>(
  wish: Wish | undefined,
  value: number | null,
  meets: (wish: Wish, value: number) => boolean,
): PreferenceVerdict | undefined {
  if (wish === undefined) return undefined;
  if (value === null) return 'notStated';
  return meets(wish, value) ? 'met' : 'notMet';
}

const within = ({ min = 0, max = Infinity }: Range, value: number) => value >= min && value <= max;
const among = (codes: number[], value: number) => codes.includes(value);
const amongOr = (wider: number | null) => (codes: number[], value: number) =>
  codes.some((code) => code === value || code === wider);
const sharesBit = (wanted: number, held: number) => (wanted & held) !== 0;

/** Between two day codes, such as 19950605. */
const yearsBetween = (from: number, to: number) => Math.floor((to - from) / 10_000);

const JUDGES: Record<RankedPreference, Judge> = {
  PPAge: (wishes, { birthDay }, today) =>
    verdict(wishes.age, yearsBetween(birthDay, today), within),
  PPHeight: (wishes, { height }) => verdict(wishes.height, height, within),
  PPAnnualIncome: (wishes, { income }) => verdict(wishes.income, income, within),
  PPMarriageStatus: (wishes, facts) => verdict(wishes.marriageStatus, facts.marriageStatus, among),
  PPReligion: (wishes, { religion }) => verdict(wishes.religion, religion, among),
  PPCaste: (wishes, { caste, widerCaste }) => verdict(wishes.caste, caste, amongOr(widerCaste)),
  PPMotherTongue: (wishes, { motherTongue }) => verdict(wishes.motherTongue, motherTongue, among),
  PPEducation: (wishes, { degrees }) => verdict(wishes.degrees, degrees, sharesBit),
  PPResidingState: (wishes, { state }) => verdict(wishes.state, state, among),
  PPResidingCity: (wishes, { city, widerCity }) => verdict(wishes.city, city, amongOr(widerCity)),
  PPDiet: (wishes, { diet }) => verdict(wishes.diet, diet, among),
  PPMangal: (wishes, { mangal }) => verdict(wishes.mangal, mangal, among),
};

/** How one person stands against each of another's preferences. `today` is a day code. */
export function checksOf(wishes: Wishes, facts: SearchFacts, today: number): Check[] {
  const checks: Check[] = [];
  for (const preference of RANKED_PREFERENCES) {
    const found = JUDGES[preference](wishes, facts, today);
    if (found) checks.push({ preference, verdict: found });
  }
  return checks;
}

const WORTH: Record<PreferenceVerdict, number> = { met: 1, notStated: 0.5, notMet: 0 };

/** Starts from 1.5 of 2, so that 7 of 7 beats 1 of 1, and asking for nothing is no disadvantage. */
const shareMet = (checks: Check[]) =>
  checks.reduce((sum, check) => sum + WORTH[check.verdict], 1.5) / (checks.length + 2);

/** A product, so that a pair who suit each other beats a pair where only one side is pleased. */
export const scoreOf = (oneWay: Check[], otherWay: Check[]) =>
  Math.round(shareMet(oneWay) * shareMet(otherWay) * 1_000_000);
