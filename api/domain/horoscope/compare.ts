import type { Compatibility, HoroscopeMatch } from '#shared/contracts/records/compatibility.ts';
import { KOOTAS } from '#shared/domain/horoscope/kootas.ts';
import { statedOtherwise } from '#shared/domain/horoscope/nadi-and-gan.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { chartOf, placesOf, type Chart } from './chart.ts';
import { couplesOf, roleBetween, type Role } from './roles.ts';
import { doshasOf, kootasOf, totalOf } from './score.ts';

const spread = (figures: number[]) => ({ least: Math.min(...figures), most: Math.max(...figures) });

function presentChart({ steps, ...chart }: Chart, { basicDetails }: PartialDetails) {
  const places = placesOf(steps);
  const nakshatras = places.map(({ nakshatra }) => nakshatra);
  return { ...chart, places, statedOtherwise: statedOtherwise(basicDetails, nakshatras) };
}

function matchOf(
  yourRole: Role,
  yours: Chart,
  theirs: Chart,
): Omit<HoroscopeMatch, 'yours' | 'theirs'> {
  const couples = couplesOf(yourRole, yours.steps, theirs.steps);
  const scores = couples.map((couple) => kootasOf(...couple));
  const doshas = couples.map((couple) => doshasOf(...couple));
  function doshaIn(koota: 'nadi' | 'bhakoot') {
    const [only, another] = new Set(doshas.map((found) => found[koota]));
    return only && !another ? only : 'open';
  }
  return {
    points: spread(couples.map((couple) => totalOf(...couple))),
    parts: KOOTAS.map((koota) => ({ koota, ...spread(scores.map((score) => score[koota])) })),
    nadiDosha: doshaIn('nadi'),
    bhakootDosha: doshaIn('bhakoot'),
    yourRole,
  };
}

const OWN_REASONS = {
  keepsOut: 'youKeepOut',
  missing: 'yoursMissing',
  contradicts: 'yoursContradicts',
} as const;

export function compareHoroscopes(
  own: PartialDetails,
  other: PartialDetails,
): Pick<Compatibility, 'horoscope' | 'noHoroscope' | 'mangal'> {
  const [yours, theirs] = [chartOf(own), chartOf(other)];
  const declared = ({ basicDetails }: PartialDetails) => basicDetails?.mangal ?? 'unknown';
  const keptOut = yours === 'keepsOut' || theirs === 'keepsOut';
  const mangal = keptOut ? null : { yours: declared(own), theirs: declared(other) };

  if (typeof yours === 'string')
    return { horoscope: null, noHoroscope: OWN_REASONS[yours], mangal };
  if (typeof theirs === 'string') return { horoscope: null, noHoroscope: 'theirsMissing', mangal };
  const horoscope = {
    ...matchOf(roleBetween(own, other), yours, theirs),
    yours: presentChart(yours, own),
    theirs: presentChart(theirs, other),
  };
  return { horoscope, noHoroscope: null, mangal };
}
