// Large: pages that must start quickly reach it through `usePlaces`.
import { bareLetters } from '../input/clean.ts';
import type { Language } from '../languages.ts';
import { memoize } from '../memoize.ts';
import { soundOf } from '../reading/sound.ts';
import { wordsOf } from '../reading/words.ts';
import DISTRICTS from './district-names.data.json' with { type: 'json' };
import { isInOtherScript } from './script.ts';
import { BIG_CITIES, FORMER_NAMES, LOCALITIES, OTHER_NAMES, TOWNS } from './towns.ts';

const MOST_SUGGESTIONS = 8;

interface Place extends Record<Language, string> {
  /** In any language, with other spellings. */
  names: string[];
}

function placeOf(line: string): Place {
  const [en = '', hi = en, mr = hi] = line.split('|');
  return { en, hi, mr, names: [en, hi, mr, ...(OTHER_NAMES[en]?.split(', ') ?? [])] };
}

function rank({ en }: Place): number {
  const index = BIG_CITIES.indexOf(en);
  return index < 0 ? BIG_CITIES.length : index;
}

const lines = [Object.keys(FORMER_NAMES), TOWNS, DISTRICTS, ...Object.values(LOCALITIES)].flat();

/** One for each English name, in the order in which they are suggested. */
export const PLACES = [
  ...new Map(lines.map(placeOf).map((place) => [place.en, place])).values(),
].sort((one, other) => rank(one) - rank(other));

const spellings = PLACES.flatMap((place) =>
  [...new Set(place.names)].map((name) => ({ place, name, letters: bareLetters(name) })),
);

/** A name that two places share, such as रायगढ़, is left out. */
const byName = new Map<string, Place | undefined>();
for (const { place, letters } of spellings) {
  byName.set(letters, byName.has(letters) && byName.get(letters) !== place ? undefined : place);
}

/** The English name of the place that has this spelling. */
export const placeNamed = (name: string) => byName.get(bareLetters(name))?.en;

/**
 * Puts each known place that is written in another script into this language. Only a known spelling
 * counts, because a guess by sound could show another village.
 */
export const placeIn = (language: Language, text: string) =>
  text.replace(/[^\s,()/][^,()/]*/g, (part) => {
    const name = isInOtherScript(language, part) && byName.get(bareLetters(part))?.[language];
    return name ? name + part.slice(part.trimEnd().length) : part;
  });

let sounds: string[] | undefined;

/** The places whose names start as typed, then those with such a word, then those that sound so. */
export const placesStarting = memoize((typed): readonly Place[] => {
  const start = bareLetters(typed);
  const sound = soundOf(wordsOf(typed));
  const tests: ((spelling: (typeof spellings)[number], index: number) => boolean)[] = [
    ({ letters }) => letters === start,
    ({ letters }) => letters.startsWith(start),
    ({ name, letters }) =>
      letters.includes(start) && wordsOf(name).some((word) => word.startsWith(start)),
    (_, index) => {
      sounds ??= spellings.map(({ name }) => soundOf(wordsOf(name)));
      return sound.length > 3 && sounds[index]?.startsWith(sound) === true;
    },
  ];
  const found = new Set<Place>();
  for (const test of tests) {
    if (found.size >= MOST_SUGGESTIONS) break;
    for (const { place } of spellings.filter(test)) found.add(place);
  }
  return [...found].slice(0, MOST_SUGGESTIONS);
});
