// Small tools for text in Latin letters and Devanagari. They name the letters outright, because a
// pattern with `\p{L}` takes about a millisecond to compile, and the reader has many patterns.

const LETTERS = 'a-zA-Z\\u00c0-\\u00ff\\u0900-\\u0963\\u0971-\\u097f\\u200c\\u200d';
export const LETTER = `[${LETTERS}]`;

/** The source of a pattern for any of these as whole words. */
export const whole = (alternatives: string) => `(?<!${LETTER})(?:${alternatives})(?!${LETTER})`;

/** A list of patterns with commas between them, over any number of lines, as one alternation. */
export const either = (list: string) => list.trim().split(/,\s+/).join('|');

export const anyOf = (list: string, flags = 'i') => new RegExp(whole(either(list)), flags);

/** A pattern that does not begin inside a word. */
export const pattern = (source: string, flags = 'i') =>
  new RegExp(`(?<!${LETTER})(?:${source})`, flags);

const WORD = new RegExp(`${LETTER}+|\\d+`, 'g');

export const wordsIn = (text: string): string[] => text.match(WORD) ?? [];
export const wordsAt = (text: string) => [...text.matchAll(WORD)];
export const hasWords = (text: string) => text.search(WORD) >= 0;

const AT_THE_EDGES = ' \t\n,;:|/=–—।-';

/** Without the separators at its ends, and without a bracket that has lost its pair. */
export function trimmed(text: string): string {
  let [from, to] = [0, text.length];
  while (from < to && `${AT_THE_EDGES}.)`.includes(text.charAt(from))) from++;
  while (to > from && `${AT_THE_EDGES}(`.includes(text.charAt(to - 1))) to--;
  const rest = text.slice(from, to).replace(/\s+/g, ' ');
  const isWrapped = /^\([^()]*\)$/.test(rest);
  const isPaired = rest.includes('(') === rest.includes(')');
  return isPaired && !isWrapped ? rest : trimmed(rest.replace(/[()]/g, ' '));
}

/** The full stop of a sentence goes, and that of "B.E." or "Ltd." stays. */
export const withoutFullStop = (text: string) =>
  /(?:^|[ ,])[^ .]{4,}\.$|[\d)]\.$/.test(text.slice(-40)) ? text.slice(0, -1) : text;

/** A value on one line, as a field of free text keeps it. */
export const asWritten = (value: string) => withoutFullStop(trimmed(value.replace(/,?\n/g, ', ')));

/** The parts of a value between commas, brackets, bars and spaced dashes. */
export const partsOf = (text: string) =>
  text
    .split(/[;|\n\t()।]|,(?!\d\d)|(?<!\d),| [-–—] /)
    .map(trimmed)
    .filter(hasWords);

/** Whether one letter added, lost, changed or swapped with the next makes the one text the other. */
export function isOneSlipFrom(one: string, other: string): boolean {
  if (Math.abs(one.length - other.length) > 1) return false;
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  const skip = (text: string, rival: string) =>
    text.slice(at + Number(text.length >= rival.length));
  const swapped = one.charAt(at + 1) + one.charAt(at) + one.slice(at + 2);
  return skip(one, other) === skip(other, one) || swapped === other.slice(at);
}

/** What survives a poor picture of a word: no vowel signs, and one of each pair of twin letters. */
export const outlineOf = (letters: string) =>
  letters
    .replace(/[\u0900-\u0903\u093c-\u094d]/g, '')
    .replaceAll('ब', 'व')
    .replaceAll('घ', 'ध')
    .replaceAll('ऊ', 'उ')
    .replaceAll('ई', 'इ')
    .replaceAll('rn', 'm')
    .replace(/[l1]/g, 'i')
    .replaceAll('0', 'o');
