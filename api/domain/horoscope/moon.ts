import { e_tilt, EclipticGeoMoon, MakeTime } from 'astronomy-engine';

const DAYS_IN_A_CENTURY = 36_525;

/** The Moon's sidereal longitude in degrees, by the mean Lahiri ayanamsa. */
export function moonLongitude(instant: number): number {
  const time = MakeTime(new Date(instant));
  const centuries = time.tt / DAYS_IN_A_CENTURY;
  const ayanamsa = 23.857092 + 1.396888 * centuries + 0.000307 * centuries ** 2;
  const nutation = e_tilt(time).dpsi / 3600;
  return (EclipticGeoMoon(time).lon - nutation - ayanamsa + 360) % 360;
}
