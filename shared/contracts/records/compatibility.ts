import type { InferType } from 'yup';
import { MANGAL } from '#shared/domain/choices.ts';
import { KOOTAS } from '#shared/domain/horoscope/kootas.ts';
import { NADI_AND_GAN } from '#shared/domain/horoscope/nadi-and-gan.ts';
import { RANKED_PREFERENCES, PREFERENCE_VERDICTS } from '#shared/domain/preferences/fields.ts';
import { bool, decimal, integer, list, oneOf, record, text } from '../schema/output.ts';

/** Horoscope points. The two differ when a birth time or a pada is not known. */
const points = record({ least: decimal, most: decimal });
export type Points = InferType<typeof points>;

export const moonPlace = record({ rashi: text, nakshatra: text, pada: integer });

export const preferences = list(oneOf(RANKED_PREFERENCES));

const check = record({
  preference: oneOf(RANKED_PREFERENCES),
  verdict: oneOf(PREFERENCE_VERDICTS),
});
export type Check = InferType<typeof check>;

/** What a list says of a pair. The two counts decide its order. */
export const fit = record({
  youMeet: record({ met: integer, of: integer }),
  theyMeet: list(check),
  points: points.nullable(),
});
export type Fit = InferType<typeof fit>;

const chart = record({
  source: oneOf(['family', 'birth'] as const),
  timeKnown: bool,
  /** Every pada in which the Moon may have stood. */
  places: list(moonPlace),
  /** A nadi or gan that the family states otherwise than its nakshatra gives. Points use `counted`. */
  statedOtherwise: list(record({ field: oneOf(NADI_AND_GAN), stated: text, counted: list(text) })),
});

/** `open`: it depends on a birth time or a pada that is not known. */
const dosha = oneOf(['none', 'present', 'cancelled', 'open'] as const);

const horoscopeMatch = record({
  points,
  parts: list(points.shape({ koota: oneOf(KOOTAS) })),
  nadiDosha: dosha,
  bhakootDosha: dosha,
  /** `either`: the pair is counted both ways. */
  yourRole: oneOf(['bride', 'groom', 'either'] as const),
  yours: chart,
  theirs: chart,
});
export type HoroscopeMatch = InferType<typeof horoscopeMatch>;

const explained = list(check.shape({ wanted: text }));

export const compatibility = record({
  youMeet: explained,
  theyMeet: explained,
  /** The viewer's own. The other member's are never told. */
  musts: preferences,
  horoscope: horoscopeMatch.nullable(),
  /** Why `horoscope` is `null`. */
  noHoroscope: oneOf([
    'youKeepOut',
    'yoursMissing',
    'yoursContradicts',
    'theirsMissing',
  ] as const).nullable(),
  /** As each has declared it. `null` if either keeps out of horoscopes. */
  mangal: record({ yours: oneOf(MANGAL), theirs: oneOf(MANGAL) }).nullable(),
});
export type Compatibility = InferType<typeof compatibility>;
