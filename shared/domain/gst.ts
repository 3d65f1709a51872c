import { dayInIndia } from './calendar.ts';
import type { TaxName } from './payments.ts';
import { STATES, type State } from './states.ts';

export const OUTSIDE_INDIA = 'Outside India';
export const PLACES_OF_SUPPLY = [...STATES, OUTSIDE_INDIA] as const;
export type PlaceOfSupply = (typeof PLACES_OF_SUPPLY)[number];

export const GST_STATE_CODES: Record<PlaceOfSupply, string> = {
  'Jammu and Kashmir': '01',
  'Himachal Pradesh': '02',
  Punjab: '03',
  Chandigarh: '04',
  Uttarakhand: '05',
  Haryana: '06',
  Delhi: '07',
  Rajasthan: '08',
  'Uttar Pradesh': '09',
  Bihar: '10',
  Sikkim: '11',
  'Arunachal Pradesh': '12',
  Nagaland: '13',
  Manipur: '14',
  Mizoram: '15',
  Tripura: '16',
  Meghalaya: '17',
  Assam: '18',
  'West Bengal': '19',
  Jharkhand: '20',
  Odisha: '21',
  Chhattisgarh: '22',
  'Madhya Pradesh': '23',
  Gujarat: '24',
  'Dadra and Nagar Haveli and Daman and Diu': '26',
  Maharashtra: '27',
  Karnataka: '29',
  Goa: '30',
  Lakshadweep: '31',
  Kerala: '32',
  'Tamil Nadu': '33',
  Puducherry: '34',
  'Andaman and Nicobar Islands': '35',
  Telangana: '36',
  'Andhra Pradesh': '37',
  Ladakh: '38',
  [OUTSIDE_INDIA]: '96',
};

/** Union territories with no legislature levy UTGST where a state levies SGST. */
const UTGST_CODES = ['04', '26', '31', '35', '38'];

const GSTIN = /^\d\d[A-Z]{5}\d{4}[A-Z][1-9A-Z]Z[\dA-Z]$/;

/** Luhn's rule in base 36. */
function hasRightCheckCharacter(gstin: string): boolean {
  const products = Array.from(gstin, (character, at) => parseInt(character, 36) * (1 + (at % 2)));
  return products.reduce((sum, each) => sum + Math.floor(each / 36) + (each % 36), 0) % 36 === 0;
}

/** The number and the state that it is registered in, if it is a well-formed one. */
export function parseGstin(typed: string): { gstin: string; state: State } | undefined {
  const gstin = typed.replaceAll(' ', '').toUpperCase();
  const state = STATES.find((name) => gstin.startsWith(GST_STATE_CODES[name]));
  return state && GSTIN.test(gstin) && hasRightCheckCharacter(gstin) ? { gstin, state } : undefined;
}

interface Tax {
  name: TaxName;
  /** Per cent. */
  rate: number;
  paise: number;
}

/**
 * The taxes within a price that includes them. What is left of the price is the taxable value.
 * A buyer abroad pays IGST: a fee taken in rupees is not a zero-rated export.
 */
export function taxesWithin(
  paise: number,
  rate: number,
  seller: State,
  buyer: PlaceOfSupply,
): Tax[] {
  const share = (name: TaxName, part: number) => ({
    name,
    rate: part,
    paise: Math.round((paise * part) / (100 + rate)),
  });
  if (seller !== buyer) return [share('IGST', rate)];
  const local = UTGST_CODES.includes(GST_STATE_CODES[seller]) ? 'UTGST' : 'SGST';
  return [share('CGST', rate / 2), share(local, rate / 2)];
}

/** "26-27", for April 2026 to March 2027 in India. */
export function financialYear(instant: number): string {
  const day = dayInIndia(instant);
  const first = Number(day.slice(0, 4)) - (day.slice(5) < '04-01' ? 1 : 0);
  return [first, first + 1].map((year) => String(year).slice(2)).join('-');
}
