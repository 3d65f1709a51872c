import type { Tx } from '#api/platform/services.ts';
import { endMemberSessions } from '#api/features/access/member-sessions.ts';
import { staffNames, type Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { leaveSignIn } from '#api/features/members/candidates.ts';
import { Confirmation, type Contacts } from '#api/features/members/confirmations.ts';
import { addInvitations } from '#api/features/members/invitations.ts';
import type { Member } from '#api/features/members/model.ts';
import { familyPhonesOf } from '#api/features/members/numbers.ts';
import { hasOfficeConsent } from '#api/features/members/office-run.ts';
import { changeMember, findMember } from '#api/features/members/store.ts';
import { trustMobile } from '#api/features/members/waiting-changes.ts';
import { indexDetails } from '#api/features/review/flags/index-details.ts';
import { changeEmail, changeMobile } from '../contact-details.ts';
import { revokeTokens } from '../mailed-tokens.ts';
import { ContactEdit } from './contact-edits.ts';
import { warnFamily } from './warn-family.ts';

/** A second code, while the first still waits, adds its maker and changes nothing else. */
export async function awaitConfirmation(
  tx: Tx,
  member: Member,
  given: Omit<Confirmation, 'memberId' | 'openedAt'>,
): Promise<void> {
  const earlier = await Confirmation.query(tx.db).findById(member.id);
  const staffIds = [...new Set([...(earlier?.staffIds ?? []), ...given.staffIds])];
  await Confirmation.query(tx.db)
    .insert({ ...given, memberId: member.id, staffIds, openedAt: tx.now() })
    .onConflict('memberId')
    .merge(['staffIds', 'openedAt']);
  const subject = staffIds.map(await staffNames(tx)).join(', ');
  await recordEvent(tx, member, 'openedByOffice', member, { subject });
  await warnFamily(tx, member, earlier?.record ?? given.record, 'openedByOffice');
}

export const mayAnswer = (staff: Staff, { staffIds }: Confirmation) =>
  staff.role === 'owner' || !staffIds.includes(staff.id);

/** A wanted number or address that another account has taken meanwhile is left for the member to change. */
export async function confirmHolder(tx: Tx, by: Staff, before: Member, waiting: Confirmation) {
  await Confirmation.query(tx.db).deleteById(before.id);
  await ContactEdit.query(tx.db).where({ memberId: before.id }).delete();
  await recordEvent(tx, by, 'holderConfirmed', before);
  const { wantedMobile: mobileNumber, wantedEmail: email } = waiting;
  let member = before;
  if (email && !(await findMember(tx, { email }))) {
    member = await changeEmail(tx, member, { by, to: email });
  }
  if (mobileNumber && !(await findMember(tx, { mobileNumber }))) {
    await changeMobile(tx, member, { by, to: mobileNumber });
  }
}

async function returnToOffice(tx: Tx, before: Member, { phones, email }: Contacts) {
  const alone = await leaveSignIn(tx, before);
  const inDetails = familyPhonesOf({ phones: [], details: alone.details });
  const member = await changeMember(tx, alone, {
    ...trustMobile(alone),
    officeRunAt: tx.now(),
    withheldAt: alone.withheldAt ?? (hasOfficeConsent(alone) ? null : tx.now()),
    declaredAt: null,
    phones: phones.filter((phone, at) => at === 0 || !inDetails.includes(phone)),
    contactEmail: email,
    mobileNumber: null,
    phoneConfirmedAt: null,
    numberFromOfficeAt: null,
    email: null,
    emailConfirmedAt: null,
    passwordHash: null,
  });
  await ContactEdit.query(tx.db).where({ memberId: member.id }).delete();
  await addInvitations(tx, [member]);
  await indexDetails(tx, member);
}

/** The family says that it was not them. */
export async function shutHolderOut(tx: Tx, by: Staff, member: Member, waiting: Confirmation) {
  await Confirmation.query(tx.db).deleteById(member.id);
  await recordEvent(tx, by, 'holderShutOut', member);
  await endMemberSessions(tx, member);
  await revokeTokens(tx, member, 'recovery', 'confirmEmail', 'welcomeByPhone');
  if (waiting.kind === 'takeover') await returnToOffice(tx, member, waiting.record);
  else await changeMember(tx, member, { passwordHash: null });
}
