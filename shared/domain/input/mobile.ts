// By this name and not a relative one, so that package.json can give browsers a lighter file.
import { parseForeignMobile } from '#shared/domain/input/foreign-mobile.ts';
import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const INDIAN_MOBILE = /^(?:(?:\+|00?)?91)?0?([6-9]\d{9})$/;
const OTHER_COUNTRY = /^(?:\+0{0,2}|00)(?!91|0)/;

/** An Indian mobile number as its ten digits, and any other in E.164 form. */
export function parseMobile(typed: string): Parsed<string> {
  const compact = plainText(typed).replace(/[ ().-]/g, '');
  const mobile = INDIAN_MOBILE.exec(compact)?.[1];
  if (mobile) return accept(mobile);

  if (compact.replace(/\D/g, '').length >= 20) return refuse('mobileOnlyOne');
  if (!/^\+?\d+$/.test(compact)) return refuse('notANumber');
  if (OTHER_COUNTRY.test(compact)) return parseForeignMobile(compact.replace(OTHER_COUNTRY, '+'));
  // Too long for India, so perhaps a country code has lost its plus.
  if (/^(?:[1-5]\d{10}|(?!91)[1-9]\d{11,})$/.test(compact)) return refuse('mobileAbroadInvalid');
  return refuse(/^(?:\+91|0)?[1-5]\d{9}$/.test(compact) ? 'mobileFirstDigit' : 'mobileLength');
}
