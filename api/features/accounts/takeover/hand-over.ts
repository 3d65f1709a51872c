import { parseMobile } from '#shared/domain/input/mobile.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { Staff } from '#api/features/access/models.ts';
import { AuditEventRow } from '#api/features/audit/model.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { Invitation } from '#api/features/members/invitations.ts';
import type { Member } from '#api/features/members/model.ts';
import { phonesOf } from '#api/features/members/numbers.ts';
import type { MemberChange } from '#api/features/members/store.ts';
import { requestMobile, withQueuePlace } from '#api/features/members/waiting-changes.ts';
import { linkByTraits } from '#api/features/review/flags/former-accounts.ts';
import { revokeTokens } from '../mailed-tokens.ts';
import { takeOver, takeOverInto } from '../take-over.ts';
import { awaitConfirmation } from './confirm.ts';
import { ContactEdit, recordOf } from './contact-edits.ts';

/** A link or code that reached a number or address on the record, or a code that staff read out. */
export type Proof = { sentTo: string } | { madeBy: number | null };

/** The sign-in that the family asks for: a new one, or that of a sibling, which it has proved. */
type Wish =
  { mobileNumber: string | null; email: string | null; also: MemberChange } | { host: Member };

/** Support may not open a stored document, and could have registered the family under their own number. */
async function clerkWhoRegistered({ db }: Scope, member: Member): Promise<number[]> {
  if (member.documentFront === null) return [];
  const registration = AuditEventRow.query(db)
    .select('byStaffId')
    .where({ memberId: member.id, action: 'walkInRegistered' });
  return Staff.query(db).whereIn('id', registration).where({ role: 'support' }).pluck('id');
}

/** The number that a take-over signs in with, unless the family gives another. */
export async function mobileOnRecord(scope: Scope, member: Member): Promise<string | null> {
  const { trusts } = await recordOf(scope, member);
  return phonesOf(member).find((phone) => parseMobile(phone).ok && trusts(phone)) ?? null;
}

/**
 * The one way in which a locked profile passes from the office to a family. Unless the proof is the
 * family's own, the sign-in gets only contact details from the record, and any others wait.
 */
export async function handOver(tx: Tx, before: Member, proof: Proof, wish: Wish): Promise<Member> {
  const { record, editorIds, trusts } = await recordOf(tx, before);
  const isOwnProof = 'sentTo' in proof && trusts(proof.sentTo);
  const makerIds = 'madeBy' in proof && proof.madeBy ? [proof.madeBy] : [];
  const staffIds = isOwnProof ? await clerkWhoRegistered(tx, before) : [...makerIds, ...editorIds];
  const waiting = (contact: string | null) => (isOwnProof || trusts(contact) ? null : contact);
  const wanted = {
    wantedMobile: 'host' in wish ? null : waiting(wish.mobileNumber),
    wantedEmail: 'host' in wish ? null : waiting(wish.email),
  };

  let member: Member;
  if ('host' in wish) member = await takeOverInto(tx, before, wish.host);
  else {
    const mobileNumber = wanted.wantedMobile ? null : wish.mobileNumber;
    const email = wanted.wantedEmail ? null : wish.email;
    const reached = (contact: string | null) => isOwnProof && contact === proof.sentTo;
    member = await takeOver(tx, before, {
      ...wish.also,
      mobileNumber,
      email,
      emailConfirmedAt: reached(email) ? tx.now() : null,
      ...(reached(mobileNumber) && { phoneConfirmedAt: tx.now() }),
      // A number that is not from the record is treated as any that a member types.
      ...(!trusts(mobileNumber) && { numberFromOfficeAt: null, phoneConfirmedAt: null }),
      ...(mobileNumber &&
        !trusts(mobileNumber) &&
        withQueuePlace(before, requestMobile(before, mobileNumber), tx.now())),
    });
  }

  await revokeTokens(tx, member, 'welcomeByEmail', 'welcomeByPhone', 'invitation');
  await Invitation.query(tx.db).deleteById(member.id);
  await linkByTraits(tx, member);
  await recordEvent(tx, member, 'invitationAccepted', member, {
    ...(member.email &&
      member.email !== record.email && { from: record.email ?? undefined, to: member.email }),
  });
  if (isOwnProof && staffIds.length === 0)
    await ContactEdit.query(tx.db).where({ memberId: member.id }).delete();
  else await awaitConfirmation(tx, member, { kind: 'takeover', staffIds, record, ...wanted });
  return member;
}
