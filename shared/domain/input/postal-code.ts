import type { Country } from '../places/countries.ts';
import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

/** A code's parts once spaces and hyphens are gone, and what the country writes between them. */
const FORMATS: Partial<Record<Country, [RegExp, string]>> = {
  'United States': [/^(\d{5})(\d{4})?$/, '-'],
  'United Kingdom': [/^([A-Z]{1,2}\d[A-Z\d]?)(\d[A-Z]{2})$/, ' '],
  Canada: [/^([A-Z]\d[A-Z])(\d[A-Z]\d)$/, ' '],
  Australia: [/^(\d{4})$/, ''],
  'New Zealand': [/^(\d{4})$/, ''],
  Germany: [/^(\d{5})$/, ''],
  Singapore: [/^(\d{6})$/, ''],
};
const ANY_FORMAT = /^(?=.*\d)[A-Z\d][A-Z\d -]{1,10}[A-Z\d]$/;

/** A postal code outside India, as its country writes it: 75201-1234, SW1A 1AA, M5V 2T6. */
export function parsePostalCode(typed: string, country: string): Parsed<string> {
  const code = plainText(typed).toUpperCase();
  const [format, between] = FORMATS[country as Country] ?? [];
  if (!format) return ANY_FORMAT.test(code) ? accept(code) : refuse('postalCodeInvalid');
  const parts = format.exec(code.replace(/[ -]/g, ''))?.slice(1);
  return parts ? accept(parts.filter(Boolean).join(between)) : refuse('postalCodeInvalid');
}
