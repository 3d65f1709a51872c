import { addDays } from '#shared/domain/calendar.ts';
import { placesOf, stepsAtBirth } from '#api/domain/horoscope/chart.ts';
import type { Chance } from '../../drawings/chance.ts';
import type { WholeDetails } from './details.ts';

const placesAt = (day: string, time: string | null) => placesOf(stepsAtBirth(day, time));

/** The latest day, no later than `day`, on which the Moon is in this nakshatra at this time. */
export function dayOfNakshatra(nakshatra: string, day: string, time: string): string {
  const found = placesAt(day, time)[0]?.nakshatra === nakshatra;
  return found ? day : dayOfNakshatra(nakshatra, addDays(day, -1), time);
}

export const trueHoroscope = (day: string, time: string | null) => placesAt(day, time)[0];

/** Most families give values that are true to the birth. Some leave it to the site, or keep out. */
export function inventHoroscope(
  chance: Chance,
  { religion, dateOfBirth, timeOfBirth }: WholeDetails['personalDetails'],
): Partial<WholeDetails['basicDetails']> {
  if (!['Hindu', 'Jain'].includes(religion)) return {};
  if (chance.odds(0.06)) return { gunaMilan: 'no' };
  const mangal = chance.pick(['no', 'no', 'no', 'no', 'yes', 'partial', 'unknown']);
  if (timeOfBirth === null || chance.odds(0.1)) return { gunaMilan: 'yes', mangal };
  return { ...trueHoroscope(dateOfBirth, timeOfBirth), mangal };
}
