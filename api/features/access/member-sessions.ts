import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { hashToken, newPublicId, newToken } from '#api/platform/crypto/tokens.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { changeMember, findMember, lockMemberIfAny } from '../members/store.ts';
import { MemberSession } from './models.ts';

/** A sign-in ends after this long unused, and after the other at the latest. */
const UNUSED_LIFE = 30 * DAY;
export const LONGEST_MEMBER_SESSION = 180 * DAY;
/** Use is noted this coarsely, so that reading pages writes next to nothing. */
const NOTE_USE_EVERY = HOUR;

export interface SignedInMember {
  member: Member;
  session: MemberSession;
}

export async function startMemberSession(scope: Scope, memberId: number, userAgent: string) {
  const token = newToken();
  const now = scope.now();
  await MemberSession.query(scope.db).insert({
    publicId: newPublicId(),
    tokenHash: hashToken(token),
    memberId,
    userAgent: userAgent.slice(0, 300),
    createdAt: now,
    lastSeenAt: now,
    expiresAt: now + UNUSED_LIFE,
  });
  return token;
}

export async function findSignedInMember(
  scope: Scope,
  token: string | undefined,
): Promise<SignedInMember | undefined> {
  if (!token) return undefined;
  const session = await MemberSession.query(scope.db)
    .findOne({ tokenHash: hashToken(token) })
    .where('expiresAt', '>', scope.now());
  if (!session) return undefined;
  const member =
    scope.now() - session.lastSeenAt < NOTE_USE_EVERY
      ? await findMember(scope, { id: session.memberId })
      : await noteUse(scope, session);
  return member && { member, session };
}

function noteUse(scope: Scope, session: MemberSession) {
  return transact(scope, async (tx) => {
    const now = tx.now();
    const member = await lockMemberIfAny(tx, { id: session.memberId });
    const expiresAt = Math.min(now + UNUSED_LIFE, session.createdAt + LONGEST_MEMBER_SESSION);
    await session.$query(tx.db).patch({ lastSeenAt: now, expiresAt });
    return member && changeMember(tx, member, { activeAt: now });
  });
}

export async function endMemberSessions({ db }: Scope, memberId: number): Promise<void> {
  await MemberSession.query(db).delete().where({ memberId });
}
