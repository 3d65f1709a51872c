import { parsePostalCode } from '#shared/domain/input/postal-code.ts';
import { districtsOf } from '#shared/domain/places/districts.ts';
import { placesOfPin } from '#shared/domain/places/pin-codes.ts';
import { LOCALITIES } from '#shared/domain/places/towns.ts';
import { parseState, STATES } from '#shared/domain/states.ts';
import { PIN_CODE } from '../../answers/pin-in-address.ts';
import type { Statement } from '../entry.ts';
import type { Findings } from '../findings.ts';
import {
  anyOf,
  asWritten,
  either,
  partsOf,
  trimmed,
  whole,
  withoutFullStop,
  wordsIn,
} from '../text.ts';
import { saysNothing } from './choices.ts';
import { withoutPhones } from './phones.ts';
import { countryAbroad, knownPlace } from './places.ts';

const MARKS = {
  city: `मु(?:क्काम)?[ ./+]*पो(?:स्ट)?, मुक्काम, मु(?=\\.), ग्राम(?: ?[+व] ?पोस्ट| पोस्ट)?, गा[ँं]?व(?= ?[:-]), ^गा[ँं]व, a/p, a\\.p(?=\\. \\S),
    at(?: ?[&/+] ?| and |[ .]*)po(?:st)?, ^at, mu[ .]*po(?:st)?, vill(?:age)?(?: ?[&+] ?po(?:st)?)?, v\\.?p\\.?o, city(?= ?[:-]), शहर(?= ?[:-])`,
  post: 'पो(?=\\.), पोस्ट, post, p\\.o, थाना',
  taluka: 'ता, तालुका, तहसील, तह, tal, taluka, taluk, tq, ta(?=\\.), tehsil, teh',
  district: 'जि, जिल्हा, ज़?िला, जनपद, dist, distt, district, jilha, jila, ji(?=\\.)',
  state: 'state(?= ?[:-]), राज्य',
};
const MARK = new RegExp(
  `${whole(
    Object.entries(MARKS)
      .map(([part, marks]) => `(?<${part}>${either(marks)})`)
      .join('|'),
  )}[ .:-]*`,
  'gi',
);
const PIN_LABEL = /[ ,.(–-]*(?:pin(?: ?code)?|पिन(?: ?कोड)?)?[ .:–-]*$/i;
const STREET =
  anyOf(`road, rd, marg, nagar, colony, society, apartments?, apt, flat, plot, house, lane, street, near,
  opp, behind, chowk, peth, sector, floor, wing, building, residency, park, vihar, रोड, मार्ग, नगर, कॉलनी, कॉलोनी,
  सोसायटी, गल्ली, गली, चौक, पेठ, जवळ, निवास, विहार, मोहल्ला, पास`);
const SHORT_STATES: Record<string, string> = {
  उप्र: 'UP',
  मप्र: 'MP',
  राज: 'Rajasthan',
  महा: 'Maharashtra',
};

function stateIn(part: string): string | undefined {
  const state = parseState(SHORT_STATES[part.replace(/[ .०]/g, '')] ?? part);
  return state.ok ? state.value : undefined;
}

/** A town at the end of a part that has no commas: "Gangapur Road Nashik". */
function townEnding(part: string): string | undefined {
  const words = part.split(/[ -]/);
  return [part, words.slice(-2).join(' '), words.at(-1) ?? ''].find(knownPlace);
}

/** The parts that "Tal." and the like name, and the rest in order. */
function markedParts(text: string) {
  const marks = [...text.matchAll(MARK)];
  const named: Record<string, string | undefined> = {};
  const before = partsOf(text.slice(0, marks[0]?.index));
  const after: string[] = [];
  for (const [at, { 0: mark, index, groups = {} }] of marks.entries()) {
    const [name, ...rest] = partsOf(text.slice(index + mark.length, marks[at + 1]?.index));
    after.push(...rest);
    const part = Object.keys(groups).find((each) => groups[each]) ?? '';
    // "Pune District" has its mark behind it.
    named[part] ??= (
      name ?? (at === marks.length - 1 ? (after.pop() ?? before.pop()) : undefined)
    )?.replace(/\.$/, '');
    // "ता. जि. सातारा" names both at once.
    if (part === 'district' && 'taluka' in named) named.taluka ??= named.district;
  }
  return { named, before, after };
}

function partsOfAddress(text: string) {
  const { named, before, after } = markedParts(text.replace(/[ –-]+\d\d?\.?$/, ''));
  const plain = [...before, ...after]
    .map(withoutFullStop)
    .filter((part) => !/^(?:india|भारत)$/i.test(part));
  const state = [named.state ?? '', ...plain.toReversed()].map(stateIn).find(Boolean);
  const places = plain.filter((part) => !stateIn(part) || knownPlace(part));
  const isRural = Boolean(named.taluka ?? named.district);
  const lastPart = isRural ? before.at(-1) : places.at(-1);
  const town = (isRural ? before.slice(-1) : places.slice(-2)).map(townEnding).findLast(Boolean);
  const isName =
    lastPart !== undefined &&
    !/\d/.test(lastPart) &&
    !STREET.test(lastPart) &&
    wordsIn(lastPart).length <= 3;
  const city =
    named.city ?? named.post ?? town ?? (isName ? lastPart.replace(/^रा\. ?/, '') : named.taluka);
  const isCityGuessed = !named.city && !named.post && !town && !(isRural && isName);
  return { city, isCityGuessed, taluka: named.taluka, district: named.district, state, places };
}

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

export function readAddress(
  field: 'address' | 'tempAddress',
  from: Statement,
  found: Findings,
): void {
  const text = asWritten(withoutPhones(from.value));
  const pin = field === 'address' ? PIN_CODE.exec(text) : null;
  const endsWithPin = pin && !trimmed(text.slice(pin.index + pin[0].length));
  if (!saysNothing(text))
    found.give(field, endsWithPin ? text.slice(0, pin.index).replace(PIN_LABEL, '') : text, from);
}

/** The permanent address is the profile's own, and a second one is where the candidate stays now. */
export function readAddresses(statements: Statement[], found: Findings): void {
  const about = (...topics: string[]) =>
    statements.filter(({ topic, value }) => topics.includes(topic) && !saysNothing(value));
  const isFull = ({ value }: Statement) =>
    /\d/.test(value) || partsOf(value).length > 2 || value.search(MARK) >= 0;
  const [full, towns] = [
    about('residence').filter(isFull),
    about('residence').filter((each) => !isFull(each)),
  ];
  const [home, other] = [...about('address'), ...full, ...about('tempAddress')];
  for (const from of towns.slice(0, 1)) readPlaceOfHome(from, found);
  if (home) {
    const livesElsewhere =
      found.text('city') &&
      !home.value.includes(found.text('city') ?? '') &&
      !found.text('district');
    // A profile has one place, so an address in another town decides it.
    if (livesElsewhere && !found.text('country') && PIN_CODE.test(home.value)) found.doubt('city');
    readPlaceOfHome({ ...home, topic: 'address' }, found);
    readAddress('address', home, found);
  }
  if (other) readAddress('tempAddress', other, found);
}

const statesWith = (district: string | undefined) =>
  district ? STATES.filter((state) => districtsOf(state).includes(district)) : [];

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
    : statesWith(named).map((state) => ({ state, district: named }));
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
