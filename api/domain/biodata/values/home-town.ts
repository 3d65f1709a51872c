// The place where the candidate lives, from the town up to the country.
import { parsePostalCode } from '#shared/domain/input/postal-code.ts';
import { districtsOf } from '#shared/domain/places/districts.ts';
import { placesOfPin } from '#shared/domain/places/pin-codes.ts';
import { LOCALITIES } from '#shared/domain/places/towns.ts';
import { STATES } from '#shared/domain/states.ts';
import { PIN_CODE } from '../../answers/pin-in-address.ts';
import type { Statement } from '../entry.ts';
import type { Findings } from '../findings.ts';
import { asWritten, partsOf, trimmed } from '../text.ts';
import { partsOfAddress, PIN_LABEL, STREET } from './address-parts.ts';
import { saysNothing } from './choices.ts';
import { withoutPhones } from './phones.ts';
import { countryAbroad, knownPlace } from './places.ts';

function readAbroad(text: string, from: Statement, found: Findings): boolean {
  const parts = partsOf(text);
  const country = countryAbroad(
    parts
      .slice(-3)
      .join(', ')
      .replace(/ ?\d+$/, ''),
  );
  if (!country) return false;
  found.give('country', country, from, { read: parts.at(-1) });
  const names = parts.filter((part) => !/\d/.test(part) && !STREET.test(part));
  const city = names.find(knownPlace) ?? names.slice(0, -1)[0];
  found.give('city', city, from, { unsure: !knownPlace(city ?? '') && parts.length > 2 });
  const codes = parts.slice(1).flatMap((part) => [part, part.replace(/^\D+ /, '')]);
  found.give(
    'pincode',
    codes.findLast((code) => /\d{4}|\d[A-Z]/.test(code) && parsePostalCode(code, country).ok),
    from,
  );
  return true;
}

/** The town and all that is wider, from an address or from "Lives in". */
export function readPlaceOfHome(from: Statement, found: Findings): void {
  const text = asWritten(withoutPhones(from.value));
  if (saysNothing(text)) return;
  const pin = PIN_CODE.exec(text);
  const withoutPin = pin
    ? `${text.slice(0, pin.index).replace(PIN_LABEL, '')}, ${text.slice(pin.index + pin[0].length)}`
    : text;
  const { city, isCityGuessed, taluka, district, state, places } = partsOfAddress(
    trimmed(withoutPin),
  );
  const isIndian = pin ?? state ?? district ?? taluka;
  if (
    !isIndian &&
    !statesWith(knownPlace(places.at(-1) ?? '')).length &&
    readAbroad(text, from, found)
  )
    return;
  if (found.text('country')) return;

  // "Wai, Satara" is a town and its district, but "Kothrud, Pune" is in Pune.
  const [first = '', second = '', third] = places;
  const isTownAndDistrict =
    from.topic === 'residence' &&
    !third &&
    !district &&
    statesWith(knownPlace(second)).length > 0 &&
    !isPartOf(first, second);
  const inPassing = from.inPassing || from.topic !== 'residence';
  if (isTownAndDistrict) found.give('city', first, from, { inPassing });
  else found.give('city', city, from, { inPassing, unsure: isCityGuessed && places.length > 1 });
  found.give('taluka', taluka, from, { inPassing: true });
  found.give('district', isTownAndDistrict ? second : district, from, { inPassing: true });
  found.give('state', state, from, { inPassing: true });
  found.give('pincode', pin?.[0], from, { inPassing: true });
}

const statesWith = (district: string | undefined) =>
  district
    ? STATES.filter((state) =>
        districtsOf(state).some((name) => `${name} `.startsWith(`${district} `)),
      )
    : [];

/** The district and the state that follow from the PIN code, or from a town that heads a district. */
export function completeAddress(found: Findings): void {
  const [pin, city, district] = (['pincode', 'city', 'district'] as const).map((field) =>
    found.fields.get(field),
  );
  const source = pin ?? district ?? city;
  if (!source || found.text('country')) return;
  const named = knownPlace(`${(district ?? city)?.value ?? ''}`);
  const all = pin
    ? placesOfPin(`${pin.value}`)
    : statesWith(named).map((state) => ({
        state,
        district: districtsOf(state).find((name) => name === named),
      }));
  const fitting = all.filter((place) => place.district === named);
  const places = fitting.length > 0 ? fitting : all;
  for (const field of ['district', 'state'] as const) {
    const names = new Set(places.map((place) => place[field]));
    const unsure = (source.unsure && fitting.length === 0) || names.size > 1;
    if (!found.text(field)) found.give(field, [...names][0], source.from, { unsure, read: '' });
  }
}

const isPartOf = (locality: string, city: string) =>
  LOCALITIES[knownPlace(city) ?? '']?.some((line) => line.startsWith(`${knownPlace(locality)}|`));
