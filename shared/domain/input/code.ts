import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const MAX_DIGITS = 8;
const GAPS = /(\d)[ -](?=\d)/g;

/** The code in a pasted message, or typed with spaces or in Devanagari. `#` marks it in our SMS. */
export function findCode(text: string, digits: number): string | undefined {
  const plain = plainText(text);
  const joined = plain.replace(GAPS, '$1');
  const runs = [/#(\d+)$/.exec(plain)?.[1], ...(joined.match(/\d+/g) ?? [])];
  return runs.find((run) => run?.length === digits);
}

/** A one-time code. A short one passes, since a code sent as a number has lost its leading zeros. */
export function parseCode(typed: string): Parsed<string> {
  const digits = plainText(typed).replace(GAPS, '$1');
  if (!/^\d+$/.test(digits)) return refuse('digitsOnly');
  return digits.length <= MAX_DIGITS ? accept(digits) : refuse('tooLong');
}
