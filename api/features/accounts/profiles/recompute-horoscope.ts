import type { PartialDetails } from '#shared/profile/completeness.ts';
import type { Details } from '#shared/profile/details.ts';
import { placesOf, stepsAtBirth } from '#api/domain/horoscope/chart.ts';
import { mergeDetails } from '#api/features/members/details.ts';

function moonAtBirth({ personalDetails: born }: PartialDetails) {
  if (!born?.dateOfBirth || !born.timeOfBirth) return undefined;
  return placesOf(stepsAtBirth(born.dateOfBirth, born.timeOfBirth, born.birthTimeZone))[0];
}

/**
 * When the birth's date, time or zone changes, recomputes a horoscope that was computed from the old one,
 * unless the save includes a horoscope. A horoscope that the family entered differently is kept.
 */
export function recomputeHoroscope(saved: Details, given: Details): Details {
  const { basicDetails } = saved;
  if (given.basicDetails || !given.personalDetails || !basicDetails?.pada) return given;
  const [before, after] = [moonAtBirth(saved), moonAtBirth(mergeDetails(saved, given))];
  const workedOut = (['rashi', 'nakshatra', 'pada'] as const).every(
    (field) => basicDetails[field] === before?.[field],
  );
  return after && workedOut ? { ...given, basicDetails: { ...basicDetails, ...after } } : given;
}
