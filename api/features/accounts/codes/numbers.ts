import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { Input } from '#shared/contracts/table.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { paidOrPayableOrders } from '#api/features/billing/settle.ts';
import { candidatesOf } from '#api/features/members/candidates.ts';
import type { Member } from '#api/features/members/model.ts';
import { signInIds, takesCodes } from '#api/features/members/sign-in.ts';
import { changeMember, lockMemberIfAny } from '#api/features/members/store.ts';
import { checkCode, withCode, type CodeUse } from '#api/features/sms/codes.ts';
import { withProof } from '#api/features/sms/password-or-code.ts';
import { changeMobile } from '../contact-details.ts';

export function numberCodeOf(member: Member, mobileNumber = member.mobileNumber): CodeUse {
  if (!mobileNumber) throw invalidField('mobileNumber', 'required');
  return { mobileNumber, purpose: 'number', memberId: member.id };
}

/** For a locked member whose number a code has just proved. */
export async function confirmNumber(tx: Tx, member: Member): Promise<Member> {
  if (member.phoneConfirmedAt !== null) return member;
  await recordEvent(tx, member, 'phoneConfirmedByCode', member);
  return changeMember(tx, member, { phoneConfirmedAt: tx.now() });
}

/** Also while a payment is on its way, for any candidate on the sign-in. */
async function hasPaid(tx: Tx, holder: Member): Promise<boolean> {
  if ((await candidatesOf(tx, holder)).some(({ paidUntil }) => paidUntil !== null)) return true;
  return (await paidOrPayableOrders(tx).whereIn('memberId', signInIds(holder)).resultSize()) > 0;
}

/**
 * Runs `claim`, which gives a member a number that a code has just proved. An unpaid account that only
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

  // On a shared phone, one tap would otherwise take a listed member's number off their profile.
  if (await hasPaid(tx, holder))
    throw new ApiError('MOBILE_TAKEN', { message: (t) => t('api-errors:numberOfPaidAccount') });
  const released = await changeMobile(tx, holder, { by: 'system', to: null });
  await changeMember(tx, released, { releasedNumber: mobileNumber });
  const member = await claim();
  // So that a reviewer can see if a suspended member is starting again.
  await recordEvent(tx, 'system', 'numberClaimed', member, { subject: profileNumber(holder.id) });
  return confirmNumber(tx, member);
}

/** Runs `change`, which gives the caller a new number, once they have proved both it and who they are. */
export async function withNewNumber(
  call: Parameters<typeof withProof>[0],
  input: Input<'/user/changeMobile'> & { numberOtp: string },
  change: (tx: Tx, self: Member) => Promise<Member>,
): Promise<Member> {
  const { app, member, origin } = call;
  const { mobileNumber, numberOtp } = input;
  const typed = { ...numberCodeOf(member, mobileNumber), otp: numberOtp, field: 'numberOtp' };
  // Checked apart first, since a wrong guess inside the transaction would not stay counted.
  await checkCode(app, typed, origin);
  return withProof(call, input, async (tx, self) => {
    await withCode(tx, typed, origin, () => Promise.resolve());
    return claimNumber(tx, mobileNumber, () => change(tx, self), self);
  });
}
