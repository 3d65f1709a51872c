const LINE_BREAK = /\r\n|[\r\v\f\u0085\u2028\u2029]/g;
// The two joiners stay, because they choose between shapes of a Devanagari conjunct.
const INVISIBLE = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;
const JOINERS = /[\u200c\u200d]/g;
/** Most of what is typed, and there is nothing in it to clean. */
const CLEAN_ASCII = /^[!-~]+(?: [!-~]+)*$/;
const DEVANAGARI_ZERO = 0x966;

/** Normalising sorts a letter's marks in quadratic time, and no script piles up more than this. */
const EXCESS_MARKS = /(\p{M}{30})\p{M}+/gu;

function normalise(text: string): string {
  // Normalising can split a mark in two, so the limit is applied on both sides of it.
  return text.replace(EXCESS_MARKS, '$1').normalize('NFC').replace(EXCESS_MARKS, '$1');
}

/** Text without what pasting brings along unseen. Keeps line breaks, and one blank line at most. */
export function cleanParagraphs(text: string): string {
  return normalise(text.replace(LINE_BREAK, '\n').replace(INVISIBLE, ''))
    .replace(/[^\S\n]+/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

/** The same, on one line. */
export function cleanText(text: string): string {
  return CLEAN_ASCII.test(text) ? text : cleanParagraphs(text).replace(/\n+/g, ' ');
}

export function latinDigits(text: string): string {
  return text.replace(/[०-९]/g, (digit) => String(digit.charCodeAt(0) - DEVANAGARI_ZERO));
}

/** Text for a parser to read, not to keep: lower case, Latin digits, plain hyphens, no joiners. */
export function plainText(text: string): string {
  return latinDigits(cleanText(text.replace(JOINERS, '')))
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-');
}

/** What is left of a term once case, spacing, punctuation and optional Devanagari dots are gone. */
export function bareLetters(text: string): string {
  return plainText(text)
    .replaceAll('&', 'and')
    .replaceAll('\u0901', '\u0902')
    .replace(/\u093c|[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Counts as the databases do: by code point, not by UTF-16 unit. */
export function characterCount(text: string): number {
  return Array.from(text).length;
}
