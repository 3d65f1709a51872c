import { readNakshatra, readRashi } from '#shared/domain/horoscope/moon-signs.ts';
import { memoize } from '#shared/domain/memoize.ts';
import {
  placeOfQuarter,
  quartersOf,
  usesHoroscopeMatching,
} from '#shared/domain/horoscope/quarters.ts';
import { type PartialDetails } from '#shared/profile/completeness.ts';
import { birthInstants } from './birth-instants.ts';
import { moonLongitude } from './moon.ts';
import { quarterOf, stepAt, STEPS } from './score.ts';

export interface Chart {
  source: 'family' | 'birth';
  timeKnown: boolean;
  /** Where the Moon may have stood: steps that follow one another round the circle. */
  steps: number[];
}

const stepsBetween = (first: number, last: number) =>
  Array.from(
    { length: ((last - first + STEPS) % STEPS) + 1 },
    (_, index) => (first + index) % STEPS,
  );

/** One step, or all that the Moon passed through in a repeated hour or, without a time, that day. */
export function stepsAtBirth(
  day: string,
  time?: string | null,
  timeZone?: string | null,
): number[] {
  const [first] = birthInstants(day, time || '00:00', timeZone);
  const [, last] = birthInstants(day, time || '24:00', timeZone);
  const step = stepAt(moonLongitude(first));
  return first === last ? [step] : stepsBetween(step, stepAt(moonLongitude(last)));
}

export const placesOf = (steps: number[]) => [...new Set(steps.map(quarterOf))].map(placeOfQuarter);

/** Brackets may hold anything, such as a rashi's planet. */
const withoutBrackets = (text: string) => text.replace(/\([^()]*\)/g, ' ');

const rashiIn = memoize((text) => readRashi(text) ?? readRashi(withoutBrackets(text)));

const nakshatraIn = memoize((text) => {
  const whole = readNakshatra(text);
  return whole.names.length > 0 ? whole : readNakshatra(withoutBrackets(text));
});

/** Which of three a bare Uttara is. The rashi tells, or else the birth; otherwise it is not known. */
function whichOf(names: string[], rashi: string | undefined, born: () => number[]) {
  if (names.length <= 1) return names[0];
  if (!rashi) return placesOf(born()).find((place) => names.includes(place.nakshatra))?.nakshatra;
  // If none lies in that rashi, any of them contradicts it.
  return names.find((nakshatra) => quartersOf({ rashi, nakshatra }).length > 0) ?? names[0];
}

/** The family's values win. The birth only settles what they leave open, and only if it agrees. */
export function chartOf(details: PartialDetails): Chart | 'keepsOut' | 'missing' | 'contradicts' {
  const { personalDetails: personal, basicDetails: basic } = details;
  if (basic?.gunaMilan === 'no') return 'keepsOut';
  const { dateOfBirth, timeOfBirth, birthTimeZone } = personal ?? {};
  if (!dateOfBirth || !basic || !usesHoroscopeMatching(basic)) return 'missing';

  const timeKnown = Boolean(timeOfBirth);
  const born = () => stepsAtBirth(dateOfBirth, timeOfBirth, birthTimeZone);
  const rashi = rashiIn(basic.rashi ?? '');
  const stated = nakshatraIn(basic.nakshatra ?? '');
  const nakshatra = whichOf(stated.names, rashi, born);
  if (!rashi && !nakshatra) {
    return basic.gunaMilan === 'yes' ? { source: 'birth', timeKnown, steps: born() } : 'missing';
  }

  const quarters = quartersOf({ rashi, nakshatra, pada: basic.pada ?? stated.pada });
  const [first, last] = [quarters[0], quarters.at(-1)];
  if (first === undefined || last === undefined) return 'contradicts';
  const agreed = born().filter((step) => quarters.includes(quarterOf(step)));
  // A pada that is known only by its number counts as its first half.
  const settled = agreed.length > 0 && (timeKnown || first < last);
  const steps = settled ? agreed : stepsBetween(first * 2, last * 2);
  return { source: 'family', timeKnown, steps };
}
