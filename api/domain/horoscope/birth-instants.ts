import { DAY, HOUR, MINUTE, startOfDay } from '#shared/domain/calendar.ts';
import { memoize } from '#shared/domain/memoize.ts';

const offsetNames = memoize(
  (timeZone) => new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
);

/** How far a zone's clocks were ahead of UTC at an instant, in milliseconds. */
function offsetAt(instant: number, timeZone: string): number {
  const [, sign = '+', hours = 0, minutes = 0] =
    /GMT([+-])(\d\d):(\d\d)/.exec(offsetNames(timeZone).format(instant)) ?? [];
  return Number(`${sign}1`) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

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
