import { plainText } from '../input/clean.ts';

/** A list written with commas between its items, over any number of lines. */
export const commaList = (text: string) => text.trim().split(/,\s+/);

/** Lower case, without accents, apostrophes and the optional dots of Devanagari. */
const simplified = (text: string) =>
  plainText(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u093c'’‘`]/g, '')
    .replaceAll('\u0901', '\u0902')
    .replaceAll('&', ' and ')
    .replaceAll('@', ' at ')
    .replaceAll('/', ' or ');

const split = (simple: string): string[] => simple.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];

/** Runs of letters and runs of digits: "B.E.(96%)" gives b, e and 96. */
export const wordsOf = (text: string) => split(simplified(text));

export const wordSet = (words: string): ReadonlySet<string> => new Set(wordsOf(words));

interface Phrase {
  words: string[];
  bracketed: boolean;
}

/** The parts of a text between commas and brackets. */
export function phrasesOf(text: string): Phrase[] {
  const parts = simplified(text).match(/[([][^()[\]]*|[^,;|।()[\]]+/g) ?? [];
  return parts.flatMap((part) =>
    part
      .split(/[,;]/)
      .map((piece) => ({ words: split(piece), bracketed: /^[([]/.test(part) }))
      .filter(({ words }) => words.length > 0),
  );
}
