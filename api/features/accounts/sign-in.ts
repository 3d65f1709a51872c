import type { Input } from '#shared/contracts/table.ts';
import { verifyPassword } from '#api/platform/crypto/passwords.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Origin } from '../access/handlers.ts';
import { startMemberSession } from '../access/member-sessions.ts';
import { withGuessLimit } from '../access/passwords.ts';
import { lockCandidates } from '../members/candidates.ts';
import type { Member } from '../members/model.ts';
import { changeMember, findMember, lockMemberIfAny } from '../members/store.ts';

/** Guesses count against the number, so that one with no account behaves the same. */
export const memberAccount = (mobileNumber: string) => `member ${mobileNumber}`;

/** Starts a session on the sign-in of the locked `holder`, with the candidate who was used last. */
export async function openSignIn(tx: Tx, holder: Member, userAgent: string) {
  const candidates = await lockCandidates(tx, holder);
  const lastUsed = candidates.reduce((last, each) => (each.activeAt > last.activeAt ? each : last));
  const member = await changeMember(tx, lastUsed, { wrongCodes: 0, activeAt: tx.now() });
  return { member, token: await startMemberSession(tx, member.id, userAgent) };
}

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
    return openSignIn(tx, member, origin.userAgent);
  });
}
