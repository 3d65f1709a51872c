import type { Input } from '#shared/contracts/table.ts';
import { verifyPassword } from '#api/platform/crypto/passwords.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Origin } from '../access/handlers.ts';
import { startMemberSession } from '../access/member-sessions.ts';
import { withGuessLimit } from '../access/passwords.ts';
import { lockCandidates } from '../members/candidates.ts';
import { Member } from '../members/model.ts';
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

/** Each costs a check of the password. */
const MOST_FORMER_HOLDERS = 3;

/** The sign-in with this number and password, or else one that had to give the number up. */
async function holderOfPassword(scope: Scope, { mobileNumber, password }: Input<'/user/login'>) {
  const holder = await findMember(scope, { mobileNumber });
  if (await verifyPassword(holder?.passwordHash, password)) return holder;
  const formerHolders = Member.query(scope.db).where({ releasedNumber: mobileNumber, seat: 0 });
  for (const former of await formerHolders.orderBy('id').limit(MOST_FORMER_HOLDERS))
    if (await verifyPassword(former.passwordHash, password)) return former;
  return undefined;
}

export async function signIn(scope: Scope, input: Input<'/user/login'>, origin: Origin) {
  const known = await withGuessLimit(scope, memberAccount(input.mobileNumber), origin, () =>
    holderOfPassword(scope, input),
  );
  if (!known) throw new ApiError('WRONG_CREDENTIALS');

  return transact(scope, async (tx) => {
    const member = await lockMemberIfAny(tx, { id: known.id });
    // A reset while the old password was being checked must still shut this device out.
    if (member?.passwordHash !== known.passwordHash) throw new ApiError('WRONG_CREDENTIALS');
    return openSignIn(tx, member, origin.userAgent);
  });
}
