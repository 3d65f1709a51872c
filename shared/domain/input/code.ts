import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const MAX_DIGITS = 8;

/** A one-time code. A short one passes, since a code sent as a number has lost its leading zeros. */
export function parseCode(typed: string): Parsed<string> {
  const digits = plainText(typed).replace(/(\d)[ -](?=\d)/g, '$1');
  if (!/^\d+$/.test(digits)) return refuse('digitsOnly');
  return digits.length <= MAX_DIGITS ? accept(digits) : refuse('tooLong');
}
