import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { takesCodes } from '#api/features/members/sign-in.ts';
import { lockMemberIfAny } from '#api/features/members/store.ts';
import { takeOverBySms } from '../takeover/by-sms.ts';
import { takeOver } from '../takeover/take-over.ts';
import { confirmNumber } from './numbers.ts';

/**
 * The locked member whom a right code lets in. Whoever gets a refusal from here holds the phone,
 * so it may say whether the number has an account.
 */
export async function holderOfProvenNumber(
  tx: Tx,
  { mobileNumber, notMine }: { mobileNumber: string; notMine?: boolean },
): Promise<Member> {
  const holder = await lockMemberIfAny(tx, { mobileNumber });
  if (holder && takesCodes(holder)) {
    if (!isOfficeRun(holder)) return confirmNumber(tx, holder);
    const signIn = { mobileNumber, email: holder.email };
    return confirmNumber(tx, await takeOver(tx, holder, { sentTo: mobileNumber }, signIn));
  }
  if (holder && !notMine) throw new ApiError('NUMBER_NOT_CONFIRMED');
  const member = await takeOverBySms(tx, mobileNumber);
  if (!member) throw new ApiError('NO_ACCOUNT');
  return member;
}
