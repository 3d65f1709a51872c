import { contactsInText } from '#shared/domain/contacts-in-text.ts';
import { bareLetters, plainText } from '#shared/domain/input/clean.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import { withAnswer } from '#shared/profile/asked.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { FIELDS, valueIn } from '#shared/profile/fields.ts';
import type { MemberFields } from './model.ts';
import { familyPhonesOf } from './numbers.ts';
import { keepsContactsAtOffice } from './office-run.ts';

/** Anything shorter, such as "Flat 2", identifies no address and may match by chance. */
const SHORTEST_ADDRESS = 8;
/** Four digits may as well be a year. */
const SHORTEST_POSTAL_CODE = 5;

/** A small town's landline has six digits after its STD code. */
const SHORTEST_PHONE = 6;
const INDIAN_MOBILE = /^[6-9]\d{9}$/;

const pinCodesIn = (text: string) =>
  [...plainText(text).matchAll(/(?<!\d)(\d{3})[ -]?(\d{3})(?!\d)/g)].map(
    ([, start, end]) => `${start}${end}`,
  );

/** Gives the test for a number, a link, or this member's own street address or PIN code. */
export function contactFinder(member: Pick<MemberFields, 'details' | 'phones'>) {
  // Without its STD or country code, a number is known only by being the member's own.
  const phoneEndings = familyPhonesOf(member)
    .filter((phone) => !INDIAN_MOBILE.test(phone))
    .map((phone) => phone.slice(-SHORTEST_PHONE));
  const home = member.details.addressDetails;
  const addresses = [home?.address ?? '', home?.tempAddress ?? ''];
  const pinCodes = [home?.pincode, ...addresses.flatMap(pinCodesIn)];
  const town = bareLetters([home?.city, home?.taluka, home?.district].join(' '));
  const numberedParts = addresses
    .flatMap((address) => plainText(address.replaceAll('\n', ',')).split(','))
    .filter((part) => /\d/.test(part));
  const streets = [...addresses, ...numberedParts]
    .map(bareLetters)
    // In a village, the address may be just the village's name.
    .filter((street) => street.length >= SHORTEST_ADDRESS && !town.includes(street));
  const postalCode = isAbroad(home) && bareLetters(home?.pincode ?? '');
  if (postalCode && postalCode.length >= SHORTEST_POSTAL_CODE) streets.push(postalCode);

  return (text: string) =>
    contactsInText(text).length > 0 ||
    phoneEndings.some((ending) => plainText(text).replaceAll(/[ -]/g, '').includes(ending)) ||
    pinCodesIn(text).some((code) => pinCodes.includes(code)) ||
    streets.some((street) => bareLetters(text).includes(street));
}

/** A landline as a register has it, without its STD code. Two years and a round sum are not one. */
const LOCAL_NUMBER = /(?<!\d)(?!20\d\d[ -]?20\d\d|\d+0000)[2-5]\d{2,3}[ -]?\d{4}(?!\d)/;

const FREE_TEXTS = FIELDS.filter(
  ({ kind, shown }) =>
    shown !== 'contact' && ['text', 'textOrNumber', 'range', 'paragraphs'].includes(kind),
);

/**
 * The details that members may read. A register often has a number or the address typed into some
 * other column, so where the office keeps the contact details, such an answer is left out whole.
 */
export function detailsForMembers(
  member: Pick<MemberFields, 'details' | 'phones' | 'officeRunAt' | 'contactsAgreedAt'>,
): PartialDetails {
  const { details } = member;
  if (!keepsContactsAtOffice(member)) return details;
  const finds = contactFinder(member);
  const holdsContact = (answer: unknown) =>
    typeof answer === 'string' && (finds(answer) || LOCAL_NUMBER.test(plainText(answer)));
  const ownAnswers = Object.entries(details.ownFields ?? {});
  const ownFields = Object.fromEntries(ownAnswers.filter(([, answer]) => !holdsContact(answer)));
  return FREE_TEXTS.filter(({ name }) =>
    holdsContact(valueIn(details, name)),
  ).reduce<PartialDetails>((rest, field) => withAnswer(rest, field, null), {
    ...details,
    ownFields,
  });
}
