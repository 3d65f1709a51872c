import { placeOfQuarter } from '#shared/domain/horoscope/quarters.ts';
import type { Details } from '#shared/profile/details.ts';
import { moonLongitude } from '#api/domain/horoscope/moon.ts';
import { quarterOf, stepAt } from '#api/domain/horoscope/score.ts';

function moonAtBirth({ personalDetails: born }: Details) {
  if (!born?.timeOfBirth) return undefined;
  return placeOfQuarter(quarterOf(stepAt(moonLongitude(born.dateOfBirth, born.timeOfBirth))));
}

/**
 * When the birth date or time changes, recomputes a horoscope that was computed from the old one,
 * unless the save includes a horoscope. A horoscope that the family entered differently is kept.
 */
export function recomputeHoroscope(saved: Details, given: Details): Details {
  const { basicDetails } = saved;
  if (given.basicDetails || !basicDetails?.pada) return given;
  const [before, after] = [moonAtBirth(saved), moonAtBirth(given)];
  const workedOut = (['rashi', 'nakshatra', 'pada'] as const).every(
    (field) => basicDetails[field] === before?.[field],
  );
  return after && workedOut ? { ...given, basicDetails: { ...basicDetails, ...after } } : given;
}
