import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { memoize } from '#shared/domain/memoize.ts';

const offsetNames = memoize(
  (timeZone) => new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
);

/** How far a zone's clocks were ahead of UTC at an instant, in milliseconds. */
export function offsetAt(instant: number, timeZone: string): number {
  const [, sign = '+', hours = 0, minutes = 0] =
    /GMT([+-])(\d\d):(\d\d)/.exec(offsetNames(timeZone).format(instant)) ?? [];
  return Number(`${sign}1`) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}
