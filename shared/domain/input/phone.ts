import { plainText } from './clean.ts';
import { parseMobile } from './mobile.ts';
import { accept, refuse, type Parsed } from './parsed.ts';

const WITH_STD_CODE = /^(?:(?:\+|00?)?91)?0?([1-5]\d{9})$/;
const WITHOUT_STD_CODE = /^[2-5]\d{5,7}$/;
const ABROAD = /^(?:\+|00)(?!91)([1-9]\d{7,14})$/;

/**
 * Any one number on which a family can be rung. A mobile reads as in `parseMobile`, a landline in
 * India with a 0 before its STD code, and one abroad in E.164 form.
 */
export function parsePhone(typed: string): Parsed<string> {
  const mobile = parseMobile(typed);
  if (mobile.ok) return mobile;
  if (mobile.problem === 'mobileOnlyOne') return refuse('phoneOnlyOne');

  const compact = plainText(typed)
    .replace(/^(\+\d+) ?\(0\)/, '$1')
    .replace(/[ ().-]/g, '');
  const inIndia = WITH_STD_CODE.exec(compact)?.[1];
  if (inIndia) return accept(`0${inIndia}`);
  const abroad = ABROAD.exec(compact)?.[1];
  if (abroad && mobile.problem === 'mobileNotLandline') return accept(`+${abroad}`);
  if (abroad) return mobile;
  return WITHOUT_STD_CODE.test(compact) ? accept(compact) : refuse('phoneInvalid');
}
