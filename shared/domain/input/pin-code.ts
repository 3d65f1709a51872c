import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

export function parsePinCode(typed: string): Parsed<string> {
  const digits = plainText(typed).replace(/[ -]/g, '');
  return /^[1-9]\d{5}$/.test(digits) ? accept(digits) : refuse('pinCodeInvalid');
}
