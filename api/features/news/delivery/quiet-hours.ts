import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { QUIET_HOURS } from '#shared/domain/staying-in-touch.ts';
import { offsetAt } from '#api/domain/zone-offset.ts';

const INDIAN_TIME = 'Asia/Kolkata';

/** Every zone is a whole number of these from UTC. */
const STEP = 15 * MINUTE;

function isNight(instant: number, zone: string) {
  const hour = ((instant + offsetAt(instant, zone)) % DAY) / HOUR;
  return hour >= QUIET_HOURS.from || hour < QUIET_HOURS.until;
}

/** How long until it is day in both zones. Days are longer than nights, so any two overlap. */
export function untilDaytime(now: number, zone: string, otherZone = zone): number {
  let then = now;
  while (isNight(then, zone) || isNight(then, otherZone)) then += STEP - (then % STEP);
  return then - now;
}

/** Node 20 has the property, and later versions the method. */
type WithZones = Intl.Locale & { timeZones?: string[]; getTimeZones?: () => string[] };

/** For an ISO 3166-1 code. Of a country that has several zones, the middle one. */
export function zoneOfCountry(code: string | undefined, now: number): string {
  const locale: WithZones = new Intl.Locale('en', { region: code ?? 'IN' });
  const zones = (locale.getTimeZones?.() ?? locale.timeZones ?? []).toSorted(
    (one, other) => offsetAt(now, one) - offsetAt(now, other),
  );
  return zones[Math.floor(zones.length / 2)] ?? INDIAN_TIME;
}
