import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import type { Member } from '#api/features/members/model.ts';
import { signInIds, takesCodes } from '#api/features/members/sign-in.ts';
import { changeMember, lockMemberIfAny } from '#api/features/members/store.ts';
import { changeMobile } from '../contact-details.ts';

/** For a locked member whose number a code has just proved. */
export async function confirmNumber(tx: Tx, member: Member): Promise<Member> {
  if (member.phoneConfirmedAt !== null) return member;
  await recordEvent(tx, member, 'phoneConfirmedByCode', member);
  return changeMember(tx, member, { phoneConfirmedAt: tx.now() });
}

/**
 * Runs `claim`, which gives a member a number that a code has just proved. An account that only
 * typed that number gives it up first, and still signs in with it and its own password.
 */
export async function claimNumber(
  tx: Tx,
  mobileNumber: string,
  claim: () => Promise<Member>,
  claimant?: Member,
): Promise<Member> {
  const holder = await lockMemberIfAny(tx, { mobileNumber });
  const isOwn = holder && claimant && signInIds(claimant).includes(holder.id);
  if (!holder || isOwn || takesCodes(holder)) return confirmNumber(tx, await claim());

  const released = await changeMobile(tx, holder, { by: 'system', to: null });
  await changeMember(tx, released, { releasedNumber: mobileNumber });
  const member = await claim();
  // So that a reviewer can see if a suspended member is starting again.
  await recordEvent(tx, 'system', 'numberClaimed', member, { subject: profileNumber(holder.id) });
  return confirmNumber(tx, member);
}
