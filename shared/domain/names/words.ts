import { plainText } from '../input/clean.ts';

const MAX_WORD_LENGTH = 40;

/** The distinct words of a name or of a search for one, as they are indexed. */
export function nameWords(text: string): string[] {
  const words = plainText(text.replace(/['’‘`ʼ]/g, ''))
    .normalize('NFC')
    .split(/[ .,॰-]/)
    .filter(Boolean)
    .map((word) => Array.from(word).slice(0, MAX_WORD_LENGTH).join(''));
  return [...new Set(words)];
}
