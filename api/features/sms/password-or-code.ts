import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Origin } from '../access/handlers.ts';
import { confirmPassword } from '../access/passwords.ts';
import type { Member } from '../members/model.ts';
import { takesCodes } from '../members/sign-in.ts';
import { withMember } from '../members/store.ts';
import { withCode, type CodeUse } from './codes.ts';

/** Only a member with no password may use a code in its place, and only on a confirmed number. */
export function identityCodeOf(member: Member): CodeUse {
  if (member.passwordHash !== null) throw new ApiError('PASSWORD_NEEDED');
  if (!member.mobileNumber || !takesCodes(member)) throw new ApiError('NUMBER_NOT_CONFIRMED');
  return { mobileNumber: member.mobileNumber, purpose: 'identity', memberId: member.id };
}

interface Proof {
  password?: string | null;
  otp?: string | null;
  /** Where the password was typed. */
  field?: string;
}

/** Asks a signed-in member to prove who they are, and then runs `work` under their lock. */
export async function withProof<T>(
  call: { app: Scope; member: Member; origin: Origin },
  { password, otp, field = 'password' }: Proof,
  work: (tx: Tx, self: Member) => Promise<T>,
): Promise<T> {
  const { app, member, origin } = call;
  if (otp && !(password && member.passwordHash)) {
    const typed = { ...identityCodeOf(member), otp };
    return withCode(app, typed, origin, (tx) => withMember(tx, member, work));
  }
  await confirmPassword(call, member, field, password ?? '');
  return withMember(app, member, work);
}
