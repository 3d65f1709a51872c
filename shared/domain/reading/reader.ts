// For the server only. docs/contributor/input.md explains what a text holds and what it asks for.
import { memoize } from '../memoize.ts';
import {
  readCaste,
  readComplexion,
  readGotra,
  readMotherTongue,
  readReligion,
  readWorkField,
} from './community.ts';
import { readEducation } from './education.ts';
import { readOccupation } from './occupation.ts';
import { readPlace } from './place.ts';
import { isListed, isUnlistedKey, unlistedKey, type Thing } from './things.ts';
import { wordsOf } from './words.ts';

/** Raise it whenever a text would give other keys. A test notices most such changes. */
export const READING_REVISION = 4;

/** No field is longer. */
const LONGEST_TEXT = 500;

const READERS = {
  religion: readReligion,
  caste: readCaste,
  motherTongue: readMotherTongue,
  gotra: readGotra,
  education: readEducation,
  occupation: readOccupation,
  workField: readWorkField,
  place: readPlace,
  complexion: readComplexion,
  plain: (): Thing[] => [],
};
export type TextKind = keyof typeof READERS;

const NO_ANSWER = new Set(
  `NA, nil, none, no, unknown, not known, don't know, do not know, not applicable, not available,
  not sure, नाही, नहीं, माहीत नाही, माहित नाही, माहिती नाही, पता नहीं, मालूम नहीं, ज्ञात नहीं, अज्ञात,
  nahi, mahit nahi, pata nahi, no gotra, prefer not to say, लागू नाही, लागू नहीं, N/A, -,
  not aware, no idea, not required, ठाऊक नाही, नहीं पता, नहीं मालूम, nahi pata`
    .split(',')
    .map((text) => wordsOf(text).join('')),
);

interface Reading {
  held: readonly string[];
  asked: readonly string[];
  things: readonly Thing[];
}

/** "B.E. Computer" and "Wadgaon, Pune" are narrower than either of their parts. */
const pairKey = (...keys: string[]) => keys.sort().join('+');

/** The pair itself comes first, then a listed thing with each word of an unlisted one. */
function pairKeys(one: Thing, other: Thing): string[] {
  const [listed, rest] = isListed(one) ? [one, other] : [other, one];
  const words = isListed(listed) && !isListed(rest) ? rest.within.filter(isUnlistedKey) : [];
  return [rest.key, ...words].map((key) => pairKey(listed.key, key));
}

function read(kind: TextKind, text: string): Reading {
  const words = wordsOf(text);
  if (NO_ANSWER.has(words.join(''))) return { held: [], asked: [], things: [] };
  const found = READERS[kind](text);
  const things = found.length > 0 ? found : [{ key: unlistedKey(words), within: [] }];

  const implied = new Set(things.flatMap(({ within }) => within));
  const distinct = [...new Map(things.map((thing) => [thing.key, thing])).values()];
  const narrowest = distinct.filter(({ key }) => !implied.has(key));
  const foreground = narrowest.filter(({ background }) => !background);
  // What it names, without what follows from the rest: Kothrud, of "Kothrud, Pune".
  const main = [foreground, narrowest].find((some) => some.length > 0) ?? distinct;

  const keys = main.map(({ key }) => key);
  const held = [...distinct.map(({ key }) => key), ...implied];
  const pairs = main.slice(1).flatMap((thing, at) => pairKeys(main[at] ?? thing, thing));
  const isKnownPlace = kind === 'place' && main.slice(0, 1).some(isListed);
  const asked = (isKnownPlace || pairs.length === 0 ? keys : pairs).slice(0, 1);
  return { held: [...new Set([...held, ...pairs])], asked, things: distinct };
}

const readers: Partial<Record<TextKind, (text: string) => Reading>> = {};

const readingOf = (kind: TextKind, text: string) =>
  (readers[kind] ??= memoize((start) => read(kind, start)))(text.slice(0, LONGEST_TEXT));

/** All that a text is and belongs to. Nothing, if it only says "not known". */
export const keysIn = (kind: TextKind, text: string) => readingOf(kind, text).held;

/** What a filter or a preference with this value asks for. A text that holds any of them meets it. */
export const keysFor = (kind: TextKind, value: string) => readingOf(kind, value).asked;

/** The listed values that a text names: Maratha and 96 Kuli, for "हिंदू मराठा (९६ कुळी)". */
export const termsIn = (kind: TextKind, text: string) =>
  readingOf(kind, text)
    .things.filter((thing) => isListed(thing) && !thing.background)
    .map(({ key }) => key);

/** The same, but nothing unless the text names one listed value and no more. */
export const soleTermIn = (kind: TextKind, text: string) =>
  readingOf(kind, text).things.length === 1 ? termsIn(kind, text) : [];
