import { memoize } from '../memoize.ts';
import { romanise } from '../names/romanise.ts';

type Rule = [spelling: RegExp, sound: string];

const LONGEST_WORD = 40;
/** Its last vowel is sounded, and so written in Latin letters: महाराष्ट्र, Maharashtra. */
const ENDS_IN_CONJUNCT = /्[रयव]$/;

/** A capital stands for a consonant with its h. The order matters. */
const SAME_SOUNDS: Rule[] = [
  [/x/g, 'ksh'],
  [/c(?=[eiy])/g, 's'],
  [/q|ck|c(?!c?h)/g, 'k'],
  [/w|[vw]h/g, 'v'],
  [/z|jh/g, 'j'],
  [/ph/g, 'f'],
  [/dny/g, 'gy'],
  [/ngh$/, 'ng'],
  [/^sh[ae]ik/, 'shek'],
  [/c?chh?/g, 'C'],
  ...Array.from('bdgkst', (letter): Rule => [new RegExp(`${letter}h`, 'g'), letter.toUpperCase()]),
  [/ee/g, 'i'],
  [/oo/g, 'u'],
  [/g(?:aon|aa?nv)/g, 'gav'],
  [/a[ou]|ou/g, 'av'],
  [/deo/g, 'dev'],
  [/(?!^)y/g, 'i'],
  [/^([^aeiou])e(?=r[^aeiou])/, '$1a'],
  [/([^aeiou])ru/g, '$1ri'],
  [/m(?=[bpB])/g, 'n'],
];

const soundOfWord = memoize((word) => {
  if (word.length > LONGEST_WORD) return word;
  const roman = romanise(ENDS_IN_CONJUNCT.test(word) ? `${word}ा` : word).toLowerCase();
  return SAME_SOUNDS.reduce((text, [spelling, sound]) => text.replace(spelling, sound), roman);
});

/**
 * One text for the spellings of a name in Latin letters and Devanagari, joined or apart. It is
 * stricter than the search for people's names: every vowel counts except an "a" inside the name,
 * so Mali is not Mala, and Khed is not Ked.
 */
export const soundOf = (words: readonly string[]) =>
  words
    .map(soundOfWord)
    .join('')
    .replace(/(\D)\1+/g, '$1')
    .replace(/(?!^)a(?=[^i])/g, '');
