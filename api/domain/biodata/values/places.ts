import { parseCountry } from '#shared/domain/input/country.ts';
import { placeNamed } from '#shared/domain/places/gazetteer.ts';
import { anyOf, trimmed } from '../text.ts';

const SIDE = anyOf('east, west, e, w, city, पूर्व, पश्चिम, शहर', 'gi');

/** The English name of the town or district that is all of this text. */
export const knownPlace = (text: string) =>
  placeNamed(text) ?? placeNamed(trimmed(text.replace(SIDE, '')));

/** The country that a text names, if it is not India. */
export function countryAbroad(text: string): string | undefined {
  // Two letters are more often a state or someone's initials.
  const country = /^(?!u[sk]$)[a-z]{2}$/i.test(text) ? undefined : parseCountry(text);
  return country?.ok && country.value !== 'India' ? country.value : undefined;
}
