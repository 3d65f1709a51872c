import { characterCount, cleanText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const MIN_LENGTH = 2;

function parseNameUpTo(maxLength: number, typed: string, mayBeInitial = false): Parsed<string> {
  const name = cleanText(typed);
  const length = characterCount(name);
  if (length < MIN_LENGTH && !(mayBeInitial && /\p{L}/u.test(name))) return refuse('tooShort');
  if (length > maxLength) return refuse('tooLong');
  return /\p{L}/u.test(name) ? accept(name) : refuse('nameNeedsLetters');
}

/** A first, middle or last name, kept as typed. A bare initial is one. */
export function parseName(typed: string): Parsed<string> {
  return parseNameUpTo(40, typed, true);
}

/** A relative's whole name, kept as typed. */
export function parseFullName(typed: string): Parsed<string> {
  return parseNameUpTo(80, typed);
}
