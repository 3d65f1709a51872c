import type { Input } from '#shared/contracts/table.ts';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { HAND_OVER_LINK_DAYS } from '#shared/domain/family.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { networkOf } from '#api/platform/http/network.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Origin } from '#api/features/access/handlers.ts';
import { endMemberSessions } from '#api/features/access/member-sessions.ts';
import { hashNewPassword } from '#api/features/access/passwords.ts';
import { recordEvent, type Actor } from '#api/features/audit/record.ts';
import { leaveSignIn } from '#api/features/members/candidates.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';
import type { Member } from '#api/features/members/model.ts';
import { sharesSignIn } from '#api/features/members/sign-in.ts';
import { changeMember } from '#api/features/members/store.ts';
import { shownMobileOf } from '#api/features/members/waiting-changes.ts';
import { tellFamily } from '#api/features/notifications/tell-family.ts';
import { changeEmail, changeMobile } from '../contact-details.ts';
import { holderOfToken, issueToken, MailedToken } from '../mailed-tokens.ts';
import { openSignIn } from '../sign-in.ts';

/** Also bounds how fast the holder of a link can learn which numbers are taken. */
const CALLS_BY_NETWORK: Limit = { name: 'handOver', most: 300, per: HOUR };

/** Takes a locked candidate off a shared sign-in, and out of reach of its devices and links. */
export async function separate(tx: Tx, by: Actor, before: Member): Promise<Member> {
  if (!sharesSignIn(before)) throw new ApiError('NOT_SHARED');
  const member = await leaveSignIn(tx, before);
  await endMemberSessions(tx, member);
  await MailedToken.query(tx.db).where({ memberId: member.id }).delete();
  await recordEvent(tx, by, 'leftSignIn', member, { from: before.mobileNumber ?? undefined });
  await tellFamily(tx, before, 'candidateMoved');
  // Members are given the family's number until the new one is trusted.
  return changeMember(tx, member, { shownMobileNumber: shownMobileOf(before) });
}

async function requireFreeToMove(tx: Tx, member: Member): Promise<void> {
  if (!sharesSignIn(member)) throw new ApiError('NOT_SHARED');
  if (member.suspendedAt !== null) throw new ApiError('ACCOUNT_SUSPENDED');
  await requireConfirmedHolder(tx, member);
}

export async function moveToOwnNumber(tx: Tx, before: Member, to: string): Promise<Member> {
  await requireFreeToMove(tx, before);
  const member = await separate(tx, before, before);
  return changeMobile(tx, member, { by: member, to });
}

export async function makeHandOverLink(tx: Tx, member: Member) {
  await requireFreeToMove(tx, member);
  const { token, expiresAt } = await issueToken(tx, member, 'handOver', HAND_OVER_LINK_DAYS * DAY);
  return {
    url: `${tx.config.publicUrl}/hand-over#token=${token}`,
    expiresAt: isoInstant(expiresAt),
  };
}

export async function openHandOverLink(scope: Scope, token: string, origin: Origin) {
  await spend(scope, CALLS_BY_NETWORK, networkOf(origin.address));
  const member = await transact(scope, (tx) => holderOfToken(tx, token, 'handOver'));
  if (!sharesSignIn(member)) throw new ApiError('LINK_EXPIRED');
  return member;
}

/** Nothing proves the new number, so it takes no codes, as after a sign-up with a password. */
export async function acceptHandOverLink(
  scope: Scope,
  { token, mobileNumber, email, password }: Input<'/handOver/accept'>,
  origin: Origin,
) {
  await openHandOverLink(scope, token, origin);
  const passwordHash = await hashNewPassword('password', password);
  return transact(scope, async (tx) => {
    const moved = await moveToOwnNumber(
      tx,
      await holderOfToken(tx, token, 'handOver'),
      mobileNumber,
    );
    const own = await changeMember(tx, moved, { passwordHash, language: origin.language });
    const member = email ? await changeEmail(tx, own, { by: own, to: email }) : own;
    return openSignIn(tx, member, origin.userAgent);
  });
}
