import { addDays, addYears, dayInIndia, startOfDay } from './calendar.ts';
import type { Gender } from './choices.ts';
import type { Range } from './input/range.ts';

export const LEGAL_MINIMUM_AGE: Record<Gender, number> = { Male: 21, Female: 18, other: 21 };

/** Keeps the dates for an absurd age filter within four-digit years. */
const OLDER_THAN_ANYONE = 1000;

/** Whole years. Someone born on 29 February turns a year older on 1 March in common years. */
export function ageOn(dateOfBirth: string, day: string): number {
  const years = Number(day.slice(0, 4)) - Number(dateOfBirth.slice(0, 4));
  return day.slice(5) < dateOfBirth.slice(5) ? years - 1 : years;
}

function latestBirthDate(age: number, day: string): string {
  const sameDate = dayInIndia(addYears(startOfDay(day), -Math.min(age, OLDER_THAN_ANYONE)));
  const rolledIntoMarch = sameDate.slice(5) !== day.slice(5);
  return rolledIntoMarch ? addDays(sameDate, -1) : sameDate;
}

/** The birth dates, both ends included, of everyone whose age on `day` is in the range. */
export function birthDateRange(
  { min, max }: Range,
  day: string,
): { earliest?: string; latest?: string } {
  return {
    ...(max !== undefined && { earliest: addDays(latestBirthDate(max + 1, day), 1) }),
    ...(min !== undefined && { latest: latestBirthDate(min, day) }),
  };
}
