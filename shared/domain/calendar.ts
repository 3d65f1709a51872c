// Instants are epoch milliseconds and days are YYYY-MM-DD in India, whatever the machine's zone.

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const INDIA_OFFSET = 5 * HOUR + 30 * MINUTE;

/** A date whose UTC fields read as the clock in India. */
function clockInIndia(instant: number): Date {
  return new Date(instant + INDIA_OFFSET);
}

/** Every card asks for today, to give an age, and writing a date is slow. */
let lastDay = { number: NaN, text: '' };

export function dayInIndia(instant: number): string {
  const number = Math.floor((instant + INDIA_OFFSET) / DAY);
  if (number !== lastDay.number) {
    lastDay = { number, text: clockInIndia(instant).toISOString().slice(0, 10) };
  }
  return lastDay.text;
}

/** HH:mm. */
export function timeInIndia(instant: number): string {
  return clockInIndia(instant).toISOString().slice(11, 16);
}

export function startOfDay(day: string): number {
  return Date.parse(`${day}T00:00:00Z`) - INDIA_OFFSET;
}

export function addDays(day: string, days: number): string {
  return dayInIndia(startOfDay(day) + days * DAY);
}

/** The same date and time in another month, or the next month's first if it has no such date. */
export function addMonths(instant: number, months: number): number {
  const clock = clockInIndia(instant);
  const date = clock.getUTCDate();
  clock.setUTCMonth(clock.getUTCMonth() + months);
  if (clock.getUTCDate() !== date) clock.setUTCDate(1);
  return clock.getTime() - INDIA_OFFSET;
}

/** The same date and time in another year. 29 February becomes 1 March in a common year. */
export function addYears(instant: number, years: number): number {
  const clock = clockInIndia(instant);
  return clock.setUTCFullYear(clock.getUTCFullYear() + years) - INDIA_OFFSET;
}
