const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;
// The two joiners stay, because they choose between shapes of a Devanagari conjunct.
const INVISIBLE = /(?![\t\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}]/gu;
const JOINERS = /[\u200c\u200d]/g;
const DEVANAGARI_ZERO = 0x966;

function cleanLines(text: string): string[] {
  return text
    .split(LINE_BREAK)
    .map((line) => line.replace(INVISIBLE, '').normalize('NFC').replace(/\s+/g, ' ').trim());
}

/** One line of text, without what pasting brings along unseen. */
export function cleanText(text: string): string {
  return cleanLines(text).filter(Boolean).join(' ');
}

/** Like `cleanText`, but keeps line breaks and one blank line between paragraphs. */
export function cleanParagraphs(text: string): string {
  return cleanLines(text)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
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
