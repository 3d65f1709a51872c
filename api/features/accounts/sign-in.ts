import type { Input } from '#shared/contracts/table.ts';
import { verifyPassword } from '#api/platform/crypto/passwords.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Origin } from '../access/handlers.ts';
import { startMemberSession } from '../access/member-sessions.ts';
import { withGuessLimit } from '../access/passwords.ts';
import { changeMember, findMember, lockMemberIfAny } from '../members/store.ts';

/** Guesses count against the number, so that one with no account behaves the same. */
export const memberAccount = (mobileNumber: string) => `member ${mobileNumber}`;

export async function signIn(scope: Scope, input: Input<'/user/login'>, origin: Origin) {
  const known = await findMember(scope, { mobileNumber: input.mobileNumber });
  const right = await withGuessLimit(scope, memberAccount(input.mobileNumber), origin, () =>
    verifyPassword(known?.passwordHash, input.password),
  );
  if (!known || !right) throw new ApiError('WRONG_CREDENTIALS');

  return transact(scope, async (tx) => {
    const member = await lockMemberIfAny(tx, { id: known.id });
    // A reset while the old password was being checked must still shut this device out.
    if (member?.passwordHash !== known.passwordHash) throw new ApiError('WRONG_CREDENTIALS');
    await changeMember(tx, member, { wrongCodes: 0, activeAt: tx.now() });
    return { member, token: await startMemberSession(tx, member.id, origin.userAgent) };
  });
}
