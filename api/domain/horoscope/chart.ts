import {
  placeOfQuarter,
  quartersOf,
  usesHoroscopeMatching,
} from '#shared/domain/horoscope/quarters.ts';
import { plainText } from '#shared/domain/input/clean.ts';
import { listedTerm } from '#shared/domain/listed-term.ts';
import { wholeGroups, type PartialDetails } from '#shared/profile/completeness.ts';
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

const THE_WORD_ITSELF = /\b(?:raa?shi|ras|nakshatra)\b|राश[िी]|रास|नक्षत्र/g;
const PADA_WORDS = /\b(?:charan|padam?)\b|चरण|\d(?:st|nd|rd|th|ले|रे|थे)?/g;

/** Reads "मेष रास", "Mesh (Aries)" and "Rohini, charan 2". Anything else is as good as not given. */
function nameIn(kind: 'rashi' | 'nakshatra', typed: string | null | undefined) {
  const text = plainText(typed ?? '').replace(THE_WORD_ITSELF, '');
  return listedTerm(kind, text.replace(/\(.*\)/, '').replace(PADA_WORDS, ''));
}

/** A family whose form has no field for the pada writes it beside the nakshatra. */
const padaIn = (nakshatra: string | null | undefined) =>
  Number(/^\D*([1-4])\D*$/.exec(plainText(nakshatra ?? ''))?.[1]) || undefined;

/** The family's values win. The birth only settles what they leave open, and only if it agrees. */
export function chartOf(details: PartialDetails): Chart | 'keepsOut' | 'missing' | 'contradicts' {
  const { personalDetails: personal, basicDetails: basic } = wholeGroups(details);
  if (basic?.gunaMilan === 'no') return 'keepsOut';
  if (!personal || !basic || !usesHoroscopeMatching(basic)) return 'missing';

  const timeKnown = personal.timeOfBirth !== null;
  const born = () =>
    stepsAtBirth(personal.dateOfBirth, personal.timeOfBirth, personal.birthTimeZone);
  const [rashi, nakshatra] = [nameIn('rashi', basic.rashi), nameIn('nakshatra', basic.nakshatra)];
  if (!rashi && !nakshatra) {
    return basic.gunaMilan === 'yes' ? { source: 'birth', timeKnown, steps: born() } : 'missing';
  }

  const quarters = quartersOf({ rashi, nakshatra, pada: basic.pada ?? padaIn(basic.nakshatra) });
  const [first, last] = [quarters[0], quarters.at(-1)];
  if (first === undefined || last === undefined) return 'contradicts';
  const agreed = born().filter((step) => quarters.includes(quarterOf(step)));
  // A pada that is known only by its number counts as its first half.
  const settled = agreed.length > 0 && (timeKnown || first < last);
  const steps = settled ? agreed : stepsBetween(first * 2, last * 2);
  return { source: 'family', timeKnown, steps };
}
