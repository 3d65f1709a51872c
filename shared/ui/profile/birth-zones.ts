import { rawTimeZones } from '@vvo/tzdb';
import { COUNTRIES, countryCode } from '#shared/domain/places/countries.ts';
import { cityOfZone } from '#shared/domain/time-zones.ts';

export function countryOfZone(timeZone: string) {
  const zone =
    rawTimeZones.find(({ name }) => name === timeZone) ??
    rawTimeZones.find(({ group }) => group.includes(timeZone));
  return zone && COUNTRIES.find((country) => countryCode(country) === zone.countryCode);
}

const clockOn = (day: string, timeZone: string) =>
  new Date(day).toLocaleString('en', { timeZone, hour12: false });

/**
 * The zones to choose from, from west to east, each with its largest cities. A place that shares
 * a zone's clock today is listed too if it did not on the day of birth, as Indiana before 2006.
 */
export function zonesOf(country: string, born?: string): { name: string; cities: string[] }[] {
  const known = Intl.supportedValuesOf('timeZone');
  return rawTimeZones
    .filter((zone) => zone.countryCode === countryCode(country))
    .flatMap(({ name, mainCities, group }) => {
      const apart = group.filter(
        (each) => born && known.includes(each) && clockOn(born, each) !== clockOn(born, name),
      );
      return [
        { name, cities: mainCities },
        ...apart.map((each) => ({ name: each, cities: [cityOfZone(each)] })),
      ];
    });
}
