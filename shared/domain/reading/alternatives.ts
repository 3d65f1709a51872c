import DISTRICTS from '../places/district-names.data.json' with { type: 'json' };
import { BIG_CITIES } from '../places/towns.ts';
import { keysIn, soleTermIn, type TextKind } from './reader.ts';

const OR = / (?:or|या|अथवा|किंवा) /i;
/** These also join the parts of one value, as in "Kothrud, Pune". */
const SEPARATOR = /([,;/&]| (?:and|और|आणि|व) )/i;

const DISTRICT_NAMES = DISTRICTS.map((line) => line.split('|')[0] ?? '');
let widePlaces: Set<string> | undefined;

/** A district or a big city, which no address puts inside another place. */
function isWide(place: string): boolean {
  widePlaces ??= new Set(
    [...DISTRICT_NAMES, ...BIG_CITIES].flatMap((name) => soleTermIn('place', name)),
  );
  return widePlaces.has(place);
}

/** Whether two neighbours are listed values of which neither says more about the other. */
function areApart(kind: TextKind, first: string, second: string): boolean {
  const [[one], [other]] = [soleTermIn(kind, first), soleTermIn(kind, second)];
  if (!one || !other) return false;
  if (keysIn(kind, first).includes(other) || keysIn(kind, second).includes(one)) return false;
  // The lists do not say which district a town is in, so "Baramati, Pune" is taken for an address.
  return kind !== 'place' || isWide(one) || !isWide(other);
}

function listedApart(kind: TextKind, phrase: string): string[] {
  const [first = '', ...rest] = phrase.split(SEPARATOR);
  const values = [first];
  let previous = first;
  for (let at = 0; at < rest.length; at += 2) {
    const [separator = '', part = ''] = rest.slice(at, at + 2);
    values.push(areApart(kind, previous, part) ? part : `${values.pop()}${separator}${part}`);
    previous = part;
  }
  return values.map((value) => value.trim());
}

/** The values in one entry of a filter: "Pune, Mumbai" is two, and "Kothrud, Pune" is one. */
export const alternativesIn = (kind: TextKind, text: string) =>
  text.split(OR).flatMap((phrase) => listedApart(kind, phrase));
