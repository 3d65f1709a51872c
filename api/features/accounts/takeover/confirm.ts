import type { Tx } from '#api/platform/services.ts';
import { endMemberSessions } from '#api/features/access/member-sessions.ts';
import { staffNames, type Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { leaveSignIn } from '#api/features/members/candidates.ts';
import {
  Confirmation,
  savedProfileOf,
  type Contacts,
} from '#api/features/members/confirmations.ts';
import { addInvitations } from '#api/features/members/invitations.ts';
import type { Member } from '#api/features/members/model.ts';
import { familyPhonesOf } from '#api/features/members/numbers.ts';
import { hasOfficeConsent } from '#api/features/members/office-run.ts';
import { NO_SIGN_IN } from '#api/features/members/sign-in.ts';
import { changeMember, findMember } from '#api/features/members/store.ts';
import { trustMobile } from '#api/features/members/waiting-changes.ts';
import { indexDetails } from '#api/features/review/flags/index-details.ts';
import { changeEmail, changeMobile } from '../contact-details.ts';
import { revokeTokens } from '../mailed-tokens.ts';
import { ContactEdit, recordOf } from './contact-edits.ts';
import { restoreProfile } from './restore-profile.ts';

type Opening = Pick<Confirmation, 'kind' | 'staffIds' | 'openedAt' | 'record'> &
  Partial<Pick<Confirmation, 'wantedMobile' | 'wantedEmail'>>;

/** A second code, while the first still waits, adds its maker and keeps the saved profile. */
export async function awaitConfirmation(tx: Tx, before: Member, opening: Opening): Promise<void> {
  const earlier = await Confirmation.query(tx.db).findById(before.id);
  const staffIds = [...new Set([...(earlier?.staffIds ?? []), ...opening.staffIds])];
  const kind = earlier && earlier.kind !== opening.kind ? 'both' : opening.kind;
  await Confirmation.query(tx.db)
    .insert({ ...opening, memberId: before.id, kind, staffIds, profile: savedProfileOf(before) })
    .onConflict('memberId')
    .merge(['kind', 'staffIds', 'openedAt']);
  const subject = staffIds.map(await staffNames(tx)).join(', ');
  await recordEvent(tx, before, 'openedByOffice', before, { subject });
}

/** Where the real family is reached. The profile will not do while a holder may have edited it. */
export async function familyContactsOf(tx: Tx, member: Member): Promise<Contacts> {
  const waiting = await Confirmation.query(tx.db).findById(member.id);
  return (waiting ?? (await recordOf(tx, member))).record;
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
    member = await changeMobile(tx, member, { by, to: mobileNumber });
    // Staff rang another number, so one that only the holder typed may still be a slip.
    if (!before.phones.includes(mobileNumber))
      await changeMember(tx, member, { numberFromOfficeAt: null });
  }
}

async function returnToOffice(tx: Tx, before: Member, { phones, email }: Contacts) {
  const alone = await leaveSignIn(tx, before);
  const inDetails = familyPhonesOf({ phones: [], details: alone.details });
  const member = await changeMember(tx, alone, {
    ...trustMobile(alone),
    ...NO_SIGN_IN,
    officeRunAt: tx.now(),
    withheldAt: alone.withheldAt ?? (hasOfficeConsent(alone) ? null : tx.now()),
    declaredAt: null,
    phones: phones.filter((phone, at) => at === 0 || !inDetails.includes(phone)),
    contactEmail: email,
  });
  // A number that a clerk put among the relatives' is still on the profile, so it stays in doubt.
  await ContactEdit.query(tx.db)
    .where({ memberId: member.id })
    .where((undone) => void undone.where({ edit: 'removed' }).orWhereNotIn('contact', inDetails))
    .delete();
  await addInvitations(tx, [member]);
  await indexDetails(tx, member);
}

/** The family says that it was not them. */
export async function shutHolderOut(tx: Tx, by: Staff, before: Member, waiting: Confirmation) {
  await Confirmation.query(tx.db).deleteById(before.id);
  const member = await restoreProfile(tx, before, waiting.profile);
  await recordEvent(tx, by, 'holderShutOut', member);
  await endMemberSessions(tx, member);
  await revokeTokens(tx, member, 'recovery', 'confirmEmail', 'welcomeByPhone');
  if (waiting.kind !== 'signIn') await returnToOffice(tx, member, waiting.record);
  else await changeMember(tx, member, { passwordHash: null });
}
