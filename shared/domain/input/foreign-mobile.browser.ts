import { accept, refuse, type Parsed } from './parsed.ts';

/** A browser checks only the length. The server knows each country's numbers, and decides. */
export const parseForeignMobile = (digits: string): Parsed<string> =>
  /^\+[1-9]\d{6,15}$/.test(digits) ? accept(digits) : refuse('mobileAbroadInvalid');
