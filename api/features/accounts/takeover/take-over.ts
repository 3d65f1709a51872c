import { parseMobile } from '#shared/domain/input/mobile.ts';
import type { Role } from '#shared/domain/staff.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { Staff } from '#api/features/access/models.ts';
import { AuditEventRow } from '#api/features/audit/model.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { joinSignIn, requireRoomOnSignIn } from '#api/features/members/candidates.ts';
import { emailOf } from '#api/features/members/imported.ts';
import { Invitation } from '#api/features/members/invitations.ts';
import type { Member } from '#api/features/members/model.ts';
import { holdersOfPhones, phonesOf } from '#api/features/members/numbers.ts';
import { handedOver } from '#api/features/members/office-run.ts';
import { NO_SIGN_IN } from '#api/features/members/sign-in.ts';
import { changeMember, type MemberChange } from '#api/features/members/store.ts';
import { requestMobile, withQueuePlace } from '#api/features/members/waiting-changes.ts';
import { linkByTraits } from '#api/features/review/flags/former-accounts.ts';
import { revokeTokens } from '../mailed-tokens.ts';
import { awaitConfirmation } from './confirm.ts';
import { ContactEdit, recordOf } from './contact-edits.ts';
import { warnFamily } from './warn-family.ts';

/** A link or code that reached a number or address on the record, or a code that staff read out. */
export type Proof = { sentTo: string } | { madeBy: number | null };

export const makerOf = (proof: Proof) => ('madeBy' in proof && proof.madeBy ? [proof.madeBy] : []);

interface NewSignIn {
  mobileNumber: string | null;
  email: string | null;
  also?: MemberChange;
}

/** The caller must have proof of a `host`'s sign-in too: a stranger may have signed up with the family's number. */
type WantedSignIn = NewSignIn | { host: Member };

async function sharesPhone(scope: Scope, member: Member): Promise<boolean> {
  const holders = await holdersOfPhones(scope, phonesOf(member));
  return [...holders.values()].flat().some((id) => id !== member.id);
}

/** Staff who may be the ones that a link or code reached, though it went to a contact on the record. */
async function staffWhoMayHold(scope: Scope, member: Member, contact: string): Promise<number[]> {
  const suspects: Role[] = [];
  // Support may not open a stored document, and could have registered the family under their own number.
  if (member.documentFront !== null) suspects.push('support');
  // A made-up sibling with a clerk's address would give them the sign-in on a real family's number.
  if (contact === emailOf(member) && (await sharesPhone(scope, member)))
    suspects.push('support', 'reviewer');
  const registrar = AuditEventRow.query(scope.db)
    .select('byStaffId')
    .where({ memberId: member.id, action: 'walkInRegistered' });
  return Staff.query(scope.db)
    .where({ mobileNumber: contact })
    .orWhere((clerk) => void clerk.whereIn('id', registrar).whereIn('role', suspects))
    .pluck('id');
}

/** The number that a take-over signs in with, unless the family gives another. */
export async function mobileOnRecord(scope: Scope, member: Member): Promise<string | null> {
  const { trusts } = await recordOf(scope, member);
  return phonesOf(member).find((phone) => parseMobile(phone).ok && trusts(phone)) ?? null;
}

async function putOnSignInOf(tx: Tx, before: Member, host: Member): Promise<Member> {
  await requireRoomOnSignIn(tx, host);
  const change = { ...handedOver(before, host.mobileNumber), ...NO_SIGN_IN };
  return joinSignIn(tx, await changeMember(tx, before, change), host);
}

function giveOwnSignIn(
  tx: Tx,
  before: Member,
  { mobileNumber, email, also }: NewSignIn,
  { proved, isOnRecord }: { proved: string | undefined; isOnRecord: boolean },
): Promise<Member> {
  const now = tx.now();
  // What staff confirmed was the main number, which may not be the one chosen.
  const confirmedAt =
    isOnRecord && mobileNumber === phonesOf(before)[0] ? before.phoneConfirmedAt : null;
  return changeMember(tx, before, {
    ...handedOver(before, mobileNumber),
    ...also,
    email,
    emailConfirmedAt: email === proved ? now : null,
    phoneConfirmedAt: mobileNumber === proved ? now : confirmedAt,
    numberFromOfficeAt: isOnRecord ? now : null,
    // Any other number is reviewed, like one that a member types.
    ...(mobileNumber &&
      !isOnRecord &&
      withQueuePlace(before, requestMobile(before, mobileNumber), now)),
  });
}

/**
 * The one way in which a locked profile passes from the office to a family. Unless the proof is the
 * family's own, the sign-in gets only contact details from the record, and any others wait.
 */
export async function takeOver(tx: Tx, before: Member, proof: Proof, wanted: WantedSignIn) {
  const { record, editorIds, trusts } = await recordOf(tx, before);
  const proved = 'sentTo' in proof && trusts(proof.sentTo) ? proof.sentTo : undefined;
  const staffIds = proved
    ? await staffWhoMayHold(tx, before, proved)
    : [...makerOf(proof), ...editorIds];

  let member: Member;
  let heldBack = {};
  if ('host' in wanted) member = await putOnSignInOf(tx, before, wanted.host);
  else {
    const allowed = (contact: string | null) => (proved || trusts(contact) ? contact : null);
    const [mobileNumber, email] = [allowed(wanted.mobileNumber), allowed(wanted.email)];
    heldBack = {
      wantedMobile: mobileNumber ? null : wanted.mobileNumber,
      wantedEmail: email ? null : wanted.email,
    };
    const signIn = { ...wanted, mobileNumber, email };
    member = await giveOwnSignIn(tx, before, signIn, { proved, isOnRecord: trusts(mobileNumber) });
  }

  await revokeTokens(tx, member, 'welcomeByEmail', 'welcomeByPhone', 'invitation');
  await Invitation.query(tx.db).deleteById(member.id);
  await linkByTraits(tx, member);
  await recordEvent(tx, member, 'invitationAccepted', member, {
    ...(member.email &&
      member.email !== record.email && { from: record.email ?? undefined, to: member.email }),
  });
  if (proved && staffIds.length === 0) {
    await ContactEdit.query(tx.db).where({ memberId: member.id }).delete();
    return member;
  }
  const openedAt = tx.now();
  await awaitConfirmation(tx, before, {
    kind: 'takeover',
    staffIds,
    openedAt,
    record,
    ...heldBack,
  });
  await warnFamily(tx, member, record, 'openedByOffice');
  return member;
}
