import { plainText } from './clean.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const MOBILE = /^(?:(?:\+|00?)?91)?0?([6-9]\d{9})$/;

/** An Indian mobile number, as its ten digits. */
export function parseMobile(typed: string): Parsed<string> {
  const compact = plainText(typed).replace(/[ ().-]/g, '');
  const mobile = MOBILE.exec(compact)?.[1];
  if (mobile) return accept(mobile);

  if (compact.replace(/\D/g, '').length >= 20) return refuse('mobileOnlyOne');
  if (!/^\+?\d+$/.test(compact)) return refuse('notANumber');
  if (/^(?:\+|00)(?!91)/.test(compact)) return refuse('mobileNotIndian');
  return refuse(/^(?:\+91|0)?[1-5]\d{9}$/.test(compact) ? 'mobileFirstDigit' : 'mobileLength');
}
