import examples from 'libphonenumber-js/mobile/examples';
import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { accept, refuse, type Parsed } from './parsed.ts';

// The numbering plans are large, so package.json gives browsers `foreign-mobile.browser.ts` instead.

/** "+" and digits, as a mobile number in E.164 form. */
export function parseForeignMobile(digits: string): Parsed<string> {
  const number = parsePhoneNumberFromString(digits);
  if (!number) return refuse('mobileAbroadInvalid');
  const type = number.getType();
  if (type) return type.endsWith('MOBILE') ? accept(number.number) : refuse('mobileNotLandline');

  // A range that the plans do not list may be newer than they are, so its length decides.
  const { nationalNumber } = number;
  const fits = number
    .getPossibleCountries()
    .some((country) => examples[country]?.length === nationalNumber.length);
  return fits && !nationalNumber.startsWith('0')
    ? accept(number.number)
    : refuse('mobileAbroadInvalid');
}
