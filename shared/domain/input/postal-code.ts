import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

/** A postal code outside India, in capitals: 75201-1234, SW1A 1AA, M5V 2T6. */
export function parsePostalCode(typed: string): Parsed<string> {
  const code = plainText(typed).toUpperCase();
  return /^(?=.*\d)[A-Z\d][A-Z\d -]{1,10}[A-Z\d]$/.test(code)
    ? accept(code)
    : refuse('postalCodeInvalid');
}
