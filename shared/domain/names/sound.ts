import { IRREGULAR_NAMES } from './irregular.ts';
import { romanise } from './romanise.ts';

type Rule = [pattern: RegExp, replacement: string];

const MAX_KEYS = 3;
const MAX_KEY_LENGTH = 24;
const MAX_WORD_LENGTH = 40;

/** Spellings that can also be read another way. */
const OTHER_READINGS: Rule[] = [
  [/D/g, 'r'], // अरोड़ा: Arora
  [/(?<=[^aeiou][^aeiouh]|[^aeiou]{2}h|[ae]y|[vw])a$/, ''], // Narendra: नरेंद्र
  [/(?<![aeiou])e(?=r[^aeiouy]|h[^aeiou]|[dr]$)|(?<=[st])o(?=[nr]$)/g, 'a'], // Verma, Ahmed, Victor
  [/[ao]u/g, 'o'], // Yousuf
  [/(?<=[aeiou])s(?=[aeiy])/g, 'z'], // Faisal
  [/(?<=e)z$/, 's'], // Fernandez
  [/(?<=[nr])g(?=[ei])/g, 'j'], // Angela
  [/(?<=[cgz]|in|ll|nn|tt)e$/, ''], // Francine
  [/^vya/, 've'], // Vyankatesh
  [/(?<=^[js]h?)y/, ''], // Jyoti, Shyam
  [/(?<=o)e/, 'ya'], // Goel
  [/^bi/, 'vi'], // Bipin
  [/(?<=l|n)ey$/, 'i'], // Stanley
];

/** Brings the spellings of one sound together. The order matters. */
const SAME_SOUNDS: Rule[] = [
  [/D/g, 'd'],
  [/^hr/, 'r'], // Hrishikesh
  [/^iy/, 'ay'], // Iyer
  [/^samy/, 'sany'],
  [/sinh$/, 'sing'],
  [/[dgj]ny|^[gj]n/g, 'gy'], // ज्ञ: Pradnya, Pragya
  [/x/g, 'ks'],
  [/ph/g, 'f'],
  [/z/g, 'j'],
  [/que$|qui/g, 'ki'], // Siddique
  [/c(?=[eiy])/g, 's'],
  [/q|ch(?=r)|c(?!c?h)/g, 'k'],
  [/(?<=[^aeiou])h+|(?<=.)h$/g, ''], // Latha; Abdullah
  [/ee|^e(?![iy])|ie$/g, 'i'], // Esha
  [/oo/g, 'u'],
  [/(?<![aeiou])ru/g, 'ri'], // ऋ: Rutuja, Rituja
  [/gaon/g, 'gav'],
  [/a[ou]|ou|ow(?![aeiou])/g, 'av'], // Rao, Gaurav, Gowda
  [/(?<=d)eo/g, 'ev'],
  [/o/g, 'u'], // Osman
  [/w/g, 'v'],
  [/(?<=.)y/g, 'i'],
  [/[ae]i+/g, 'e'], // Shaikh, Sheikh, शेख
  [/(.)\1+/g, '$1'],
  [/(?<=[aeiu][^aeiu]+)e(?!l?$)/g, 'i'], // Fatema, but Patel is not Patil
  [/(?<=.)a(?=.)/g, ''], // Long, short or silent: no spelling tells which.
  [/m(?=[bkpsv])/g, 'n'], // The dot in ओंकार
];

function applyRule(text: string, [pattern, replacement]: Rule): string {
  return text.replace(pattern, replacement);
}

function keyOf(reading: string): string {
  return SAME_SOUNDS.reduce(applyRule, reading).slice(0, MAX_KEY_LENGTH);
}

/** A word with symbols, or in another script, has no known sound and matches only itself. */
function literalKey(word: string): string {
  let hash = 0;
  for (const letter of word) hash = (hash * 65_599 + (letter.codePointAt(0) ?? 0)) % 2 ** 36;
  return `0${hash.toString(36)}`;
}

/**
 * One to three ASCII keys for a word from `nameWords`. Two words sound alike if they share a key.
 * They serve the review's flags and the identity check; search has looser rules of its own. Digests
 * of the keys outlive a deleted member's name and cannot be worked out again, so never change them.
 */
export function soundKeys(word: string): string[] {
  const unaccented = word
    .slice(0, MAX_WORD_LENGTH)
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
  const roman = romanise(unaccented);
  if (!/^[a-zD]+$/.test(roman)) return [literalKey(word)];

  const readings = [
    roman,
    IRREGULAR_NAMES.get(roman) ?? roman,
    OTHER_READINGS.reduce(applyRule, roman),
    ...OTHER_READINGS.map((rule) => applyRule(roman, rule)),
  ];
  return [...new Set(readings.map(keyOf))].slice(0, MAX_KEYS);
}
