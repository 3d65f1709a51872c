import { romanise } from './romanise.ts';

type Rule = [pattern: RegExp, replacement: string];

const MAX_KEYS = 3;
const MAX_KEY_LENGTH = 24;
const MAX_WORD_LENGTH = 40;

/** Spellings that can be read a second way. Each one that applies gives another key. */
const OTHER_READINGS: Rule[] = [
  [/R/g, 'ru'], // ऋतुजा: Rituja, Rutuja
  [/D/g, 'r'], // अरोड़ा: Arora
  [/(?<=[^aeiou]{2}|[yvw])(?<![^aeiou][aeiou][^aeiou]h)a$/, ''], // Narendra: नरेंद्र
  [/(?<!e)e(?=r[^aeiouy]|h[^aeiou]|[dr]$)/g, 'a'], // Verma, Rehman, Ahmed
];

/** Brings the spellings of one sound together. The order matters. */
const SAME_SOUNDS: Rule[] = [
  [/R/g, 'ri'],
  [/D/g, 'd'],
  [/^hr/, 'r'], // Hrishikesh
  [/sinh$/, 'sing'],
  [/[dgj]ny|^[gj]n/g, 'gy'], // ज्ञ: Pradnya, Pragya
  [/x/g, 'ks'],
  [/ph/g, 'f'],
  [/z/g, 'j'],
  [/c(?=[eiy])/g, 's'],
  [/q|ch(?=r)|c(?!c?h)/g, 'k'],
  [/(?<=[^aeiou])h+|(?<=.)h$/g, ''], // Latha, Lata; Shah
  [/ee/g, 'i'],
  [/[ao]w(?![aeiou])|a+[ou]|o[ou]?/g, 'u'], // Gaurav, Gourav; Osman, Usman
  [/w/g, 'v'],
  [/(?<=.)y/g, 'i'],
  [/[ae]i+/g, 'e'], // Shaikh, Sheikh, शेख
  [/(.)\1+/g, '$1'],
  [/(?<=.)a(?=.)/g, ''], // Long, short or silent: no spelling tells which.
  [/m(?=[pb])/g, 'n'], // The dot in अंबर
  [/(.)\1+/g, '$1'],
];

function keyOf(reading: string): string {
  return SAME_SOUNDS.reduce((key, [pattern, sound]) => key.replace(pattern, sound), reading).slice(
    0,
    MAX_KEY_LENGTH,
  );
}

/** A word with symbols, or in another script, has no known sound and matches only itself. */
function literalKey(word: string): string {
  let hash = 0;
  for (const letter of word) hash = (hash * 65_599 + (letter.codePointAt(0) ?? 0)) % 2 ** 36;
  return `0${hash.toString(36)}`;
}

/**
 * One to three ASCII keys for a word from `nameWords`. Two words sound alike if they share a key.
 * Keys are stored, so a change to these rules needs a migration that indexes every name again.
 */
export function soundKeys(word: string): string[] {
  const unaccented = word
    .slice(0, MAX_WORD_LENGTH)
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
  const roman = romanise(unaccented);
  if (!/^[a-zRD]+$/.test(roman)) return [literalKey(word)];

  const readings = OTHER_READINGS.reduce(
    (found, [pattern, other]) => [...found, ...found.map((text) => text.replace(pattern, other))],
    [roman],
  );
  return [...new Set(readings.map(keyOf))].slice(0, MAX_KEYS);
}
