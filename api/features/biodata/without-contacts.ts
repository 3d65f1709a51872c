import type { BiodataChoices, OwnBiodata } from '#shared/contracts/records/biodata.ts';
import {
  BIODATA_FACTS,
  BIODATA_SECTIONS,
  chosenFacts,
  type BiodataFacts,
  type BiodataLine,
} from '#shared/profile/biodata.ts';
import { contactsInText } from '#shared/domain/contacts-in-text.ts';
import { bareLetters, plainText } from '#shared/domain/input/clean.ts';
import { isAbroad } from '#shared/domain/places/countries.ts';
import type { MemberFields } from '../members/model.ts';

const CONTACT_LINES: readonly BiodataLine[] = BIODATA_SECTIONS.contact;
/** Anything shorter, such as "Flat 2", identifies no address and may match by chance. */
const SHORTEST_ADDRESS = 8;
/** Four digits may as well be a year. */
const SHORTEST_POSTAL_CODE = 5;

const pinCodesIn = (text: string) =>
  [...plainText(text).matchAll(/(?<!\d)(\d{3})[ -]?(\d{3})(?!\d)/g)].map(
    ([, start, end]) => `${start}${end}`,
  );

/** Gives the test for a number, a link, or this member's own street address or PIN code. */
function contactFinder({ details: { addressDetails: home } }: MemberFields) {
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
    pinCodesIn(text).some((code) => pinCodes.includes(code)) ||
    streets.some((street) => bareLetters(text).includes(street));
}

/**
 * What a link may show. A line with a contact typed into it goes whole: cutting out only what was
 * recognised could leave the rest of an address, or a second number that was better disguised.
 */
export function withoutContacts(
  member: MemberFields,
  profile: BiodataFacts,
  choices: BiodataChoices,
) {
  const holdsContact = contactFinder(member);
  const withheld: OwnBiodata['withheld'] = [];
  const lines = choices.lines.filter((line) => !CONTACT_LINES.includes(line));
  const facts = chosenFacts(profile, lines, choices.wordings?.[choices.language]);
  for (const fact of BIODATA_FACTS) {
    if (!holdsContact(facts[fact] ?? '')) continue;
    withheld.push(fact);
    facts[fact] = undefined;
  }

  const invocation = (choices.invocation === 'own' && choices.ownInvocation) || '';
  if (holdsContact(invocation)) withheld.push('invocation');
  const ifClean = (text = '') => (text && !holdsContact(text) ? text : null);
  return {
    facts,
    ownInvocation: ifClean(invocation),
    registeredName: ifClean(profile.fullName),
    withheld,
  };
}
