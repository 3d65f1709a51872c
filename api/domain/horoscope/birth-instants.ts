import { DAY, HOUR, MINUTE, startOfDay } from '#shared/domain/calendar.ts';
import { offsetAt } from '../zone-offset.ts';

/**
 * When the clocks of a zone, by default India's, showed this time. That is two instants in the hour
 * that daylight saving repeats. A time in the hour that it skips came from a clock not yet changed.
 */
export function birthInstants(
  day: string,
  clock: string,
  timeZone?: string | null,
): [first: number, last: number] {
  const [hours = 0, minutes = 0] = clock.split(':').map(Number);
  const sinceMidnight = hours * HOUR + minutes * MINUTE;
  if (!timeZone) return [startOfDay(day) + sinceMidnight, startOfDay(day) + sinceMidnight];

  const shown = Date.parse(day) + sinceMidnight;
  const byOldClock = shown - offsetAt(shown - DAY, timeZone);
  const byNewClock = shown - offsetAt(shown + DAY, timeZone);
  const [first = byOldClock, last = first] = [byOldClock, byNewClock].filter(
    (instant) => instant + offsetAt(instant, timeZone) === shown,
  );
  return [first, last];
}
