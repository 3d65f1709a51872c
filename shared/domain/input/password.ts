import { characterCount } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const MIN_LENGTH = 8;
const MAX_LENGTH = 128;

/** Keyboards encode the same letter in different ways. Nothing else about a password changes. */
export function normalisePassword(typed: string): string {
  // Text this long cannot shrink to a valid password, and could take seconds to normalise.
  return typed.length > MAX_LENGTH * 8 ? typed : typed.normalize('NFC');
}

export function parseNewPassword(typed: string): Parsed<string> {
  const password = normalisePassword(typed);
  const length = characterCount(password);
  if (length < MIN_LENGTH) return refuse('passwordTooShort');
  return length <= MAX_LENGTH ? accept(password) : refuse('passwordTooLong');
}

/** Which kinds of character a password has. These are advice for a strength meter, not rules. */
export function passwordHints(password: string) {
  return {
    number: /\p{Nd}/u.test(password),
    lowercase: /\p{Ll}/u.test(password),
    uppercase: /\p{Lu}/u.test(password),
    symbol: /[\p{P}\p{S}]/u.test(password),
  };
}
