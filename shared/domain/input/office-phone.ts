import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const MOBILE_OR_LANDLINE = /^(?:[6-9]|(?:\+91|0)[1-9])\d{9}$/;
const TOLL_FREE = /^18[06]0\d{6,7}$/;
const ABROAD = /^\+(?!91)[1-9]\d{7,14}$/;
const MAX_LENGTH = 25;

/**
 * One number that a link can dial. It keeps its spacing, since the digits alone do not tell a
 * mobile from a landline, or where an STD code ends.
 */
export function parseOfficePhone(typed: string): Parsed<string> {
  const text = plainText(typed);
  const digits = text.replace(/\D/g, '');
  if (digits.length >= 18) return refuse('phoneOnlyOne');

  const shown = (/^91\d{10}$/.test(digits) ? text.replace(/^91/, '+91') : text)
    .replace(/^00 ?/, '+')
    .replace(/^(\+91[ -]*)(?:\(0\) ?|0)/, '$1');
  const compact = shown.replace(/[ ().-]/g, '');
  const dials = [MOBILE_OR_LANDLINE, TOLL_FREE, ABROAD].some((form) => form.test(compact));
  return dials && shown.length <= MAX_LENGTH ? accept(shown) : refuse('phoneInvalid');
}
