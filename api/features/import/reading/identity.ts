// The one rule of when two rows, or a row and a member, are the same person.
import { FILLED_FIELDS } from '#shared/domain/import.ts';
import { compareNames } from '#shared/domain/names/likeness.ts';
import { nameWords } from '#shared/domain/names/words.ts';
import { fullNameOf } from '../../members/details.ts';
import { familyPhonesOf, oldNumberKey } from '../../members/numbers.ts';
import type { Person } from './person.ts';

export type Someone = Pick<Person, 'phones' | 'email' | 'oldNumber' | 'exportedId' | 'details'>;

const oldKeyOf = ({ oldNumber }: Someone) => oldNumber && oldNumberKey(oldNumber);

function markWith(someone: Someone, phone: string | undefined): string {
  const { details, email } = someone;
  const { dateOfBirth, gender } = details.personalDetails ?? {};
  const name = nameWords(fullNameOf(details)).join(' ');
  const known = [phone, oldKeyOf(someone)];
  if (!name) return JSON.stringify([...known, dateOfBirth, gender]);
  if (known.some(Boolean)) return JSON.stringify([name, ...known]);
  // An owner may fill these in one import and not in the next.
  const unfilled = (key: string, value: unknown) =>
    FILLED_FIELDS.some((field) => field === key) ? undefined : value;
  return JSON.stringify([name, dateOfBirth ?? email ?? details], unfilled);
}

/** A text that only this person's row gives. It leaves out what a later file is likely to correct. */
export const markOf = (someone: Someone) => markWith(someone, familyPhonesOf(someone)[0]);

/** Also the mark that the row had if its number was missing or unreadable before. */
export const marksOf = (someone: Someone) => [
  ...new Set([
    markOf(someone),
    ...(fullNameOf(someone.details) ? [markWith(someone, undefined)] : []),
  ]),
];

/** Two who are the same person have one of these in common. */
export const cluesOf = (someone: Someone) =>
  [...familyPhonesOf(someone), oldKeyOf(someone), someone.email, ...marksOf(someone)].filter(
    (clue) => typeof clue === 'string',
  );

/** `undefined` if either is not known. */
const agree = (one: unknown, other: unknown) => (one && other ? one === other : undefined);

/** The profile number may be from another site, so two of the name, birth date and numbers must agree too. */
export function isExportOf(row: Someone, member: Someone): boolean {
  const [name, ownName] = [fullNameOf(row.details), fullNameOf(member.details)];
  const reached = cluesOf(row).some((clue) => cluesOf(member).includes(clue));
  const sameBirth = agree(
    row.details.personalDetails?.dateOfBirth,
    member.details.personalDetails?.dateOfBirth,
  );
  const sameName = name === ownName || compareNames(name, ownName) === 'same';
  return [reached, sameName, sameBirth].filter(Boolean).length > 1;
}

/** Brothers and sisters share numbers, an address and a surname, and twins a birthday too. */
export function isSamePerson(one: Someone, other: Someone): boolean {
  if (marksOf(one).includes(markOf(other)) || marksOf(other).includes(markOf(one))) return true;
  // The site that exported them knew them as two.
  if (agree(one.exportedId, other.exportedId) === false) return false;
  const [a = {}, b = {}] = [one, other].map(({ details }) => details.personalDetails);
  const [phones, otherPhones] = [familyPhonesOf(one), familyPhonesOf(other)];
  const shared = phones.filter((phone) => otherPhones.includes(phone));
  const samePhone = shared.length > 0;
  const sameOldNumber = agree(oldKeyOf(one), oldKeyOf(other));
  const sameBirth = agree(a.dateOfBirth, b.dateOfBirth);
  const nothingDiffers = ![sameOldNumber, sameBirth, agree(a.gender, b.gender)].includes(false);
  if (!a.firstName || !b.firstName) {
    // With no name to go by, a parent's number in common is not enough.
    return (
      nothingDiffers && shared.some((phone) => phone === phones[0] || phone === otherPhones[0])
    );
  }

  const firstNames = compareNames(a.firstName, b.firstName);
  // Rohan and Mohan are close, so another spelling needs the old number to agree.
  if (firstNames === 'different' || (firstNames === 'close' && !sameOldNumber)) return false;
  const wholeNames = compareNames(fullNameOf(one.details), fullNameOf(other.details));
  if (a.lastName && b.lastName && wholeNames === 'different') return false;

  if (sameOldNumber === false) return samePhone && sameBirth === true;
  return samePhone || (Boolean(sameOldNumber || agree(one.email, other.email)) && nothingDiffers);
}
