import type { Input } from '#shared/contracts/table.ts';
import { addDays, startOfDay } from '#shared/domain/calendar.ts';
import { UNTIL_MARRIAGE } from '#shared/domain/import.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import type { Language } from '#shared/domain/languages.ts';
import { MOST_PHONES } from '#shared/domain/office.ts';
import { addLength } from '#shared/domain/plans.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import { found, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { inviteToSetPassword } from '#api/features/accounts/sign-up.ts';
import { recordEvent, type Actor } from '#api/features/audit/record.ts';
import type { Member } from '#api/features/members/model.ts';
import { familyPhonesOf, holdersOfPhones } from '#api/features/members/numbers.ts';
import { insertMember } from '#api/features/members/store.ts';
import { freeContacts } from '#api/features/privacy/deletion/unpaid-accounts.ts';
import { indexDetails } from '#api/features/review/flags/index-details.ts';
import { withStaffAnswers } from './staff-answers.ts';
import { addInvitations } from '#api/features/members/invitations.ts';

export interface NewOfficeProfile {
  details: PartialDetails;
  /** As `parsePhone` gives them, main one first. */
  phones: string[];
  language: Language;
  email?: string | null;
  oldNumber?: string | null;
  remark?: string | null;
  /** The last day of a membership that was paid before this site, or `UNTIL_MARRIAGE`. */
  paidUntil?: string | null;
  /** For the first line of the member's history. */
  note?: string;
}

/** With no payment and no `paidSince`, it is no income, and approval does not extend it. */
export const carriedOver = (lastDay: string) => ({
  paidUntil: startOfDay(addDays(lastDay, 1)) - 1,
});

export const endOf = (lastDay: string, now: number) =>
  lastDay === UNTIL_MARRIAGE ? addLength(now, null) : carriedOver(lastDay).paidUntil;

const runByOffice = (tx: Tx) => ({ officeRunAt: tx.now(), withheldAt: tx.now() });

/** The caller has checked the details, and decided that none of these is a repeat. */
export async function addOfficeProfiles(
  tx: Tx,
  by: Actor,
  people: NewOfficeProfile[],
  action: 'walkInRegistered' | 'imported',
): Promise<Member[]> {
  const members: Member[] = [];
  for (const { details, phones, language, email, oldNumber, remark, paidUntil, note } of people) {
    const member = await insertMember(tx, {
      ...runByOffice(tx),
      paidUntil: paidUntil ? endOf(paidUntil, tx.now()) : null,
      mobileNumber: null,
      phones: [...new Set(phones)].slice(0, MOST_PHONES),
      contactEmail: email ?? null,
      oldNumber: oldNumber ?? null,
      remark: remark ?? null,
      importedAt: action === 'imported' ? tx.now() : null,
      language,
      details,
    });
    await recordEvent(tx, by, action, member, { note });
    members.push(member);
  }
  await addInvitations(tx, members);
  if (members.length > 0) await indexDetails(tx, ...members);
  return members;
}

/** They will fill in the profile themselves, so the number and address are reserved as their sign-in. */
async function addWalkIn(
  tx: Tx,
  by: Staff,
  mobileNumber: string,
  given: NewOfficeProfile & { email: string },
) {
  const mobile = parseMobile(mobileNumber);
  if (!mobile.ok) throw invalidField('mobileNumber', mobile.problem);
  const { email, language, details, oldNumber = null } = given;
  await freeContacts(tx, by, { mobileNumber, email });
  const phones = given.phones.filter((phone) => phone !== mobileNumber);
  // Or that family's code would open this empty account, whose address a clerk chose, and not their own.
  const isOnAProfile = (await holdersOfPhones(tx, [mobileNumber])).get(mobileNumber)?.length;
  const member = await insertMember(tx, {
    ...runByOffice(tx),
    mobileNumber,
    numberFromOfficeAt: isOnAProfile ? null : tx.now(),
    phones,
    email,
    language,
    details,
    oldNumber,
  });
  await recordEvent(tx, by, 'walkInRegistered', member);
  await indexDetails(tx, member);
  await inviteToSetPassword(tx, member);
  return member;
}

export async function registerAtCounter(
  tx: Tx,
  by: Staff,
  input: Input<'/admin/user/create'> & { language: Language },
): Promise<Member> {
  const { mobileNumber, email, oldNumber, language } = input;
  const details = await withStaffAnswers(tx, {}, input.userDetails);
  const phones = [...new Set([...(mobileNumber ? [mobileNumber] : []), ...(input.phones ?? [])])];
  if (phones.length > MOST_PHONES) throw invalidField('phones', 'tooMany');
  const person = { details, phones, language, email, oldNumber };
  if (familyPhonesOf(person).length === 0) throw invalidField('mobileNumber', 'required');

  if (!details.personalDetails?.firstName) {
    if (mobileNumber && email) return addWalkIn(tx, by, mobileNumber, { ...person, email });
    throw invalidField('personalDetails.firstName', 'required');
  }
  const [member] = await addOfficeProfiles(tx, by, [person], 'walkInRegistered');
  return found(member);
}
