import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { hashToken, newPublicId, newToken } from '#api/platform/crypto/tokens.ts';
import { byKey } from '#api/platform/db/index-hints.ts';
import { defineLookUp } from '#api/platform/db/look-up.ts';
import { transact } from '#api/platform/db/transact.ts';
import { NOT_WRITTEN, unlessFull } from '#api/platform/full-disk.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member } from '../members/model.ts';
import { headSeenWith } from '../members/search-index/follow.ts';
import type { Head } from '../members/search-index/head.ts';
import type { Sharer } from '../members/sign-in.ts';
import { changeMember, lockMemberIfAny } from '../members/store.ts';
import { MemberSession, sessionsOf } from './models.ts';

/** A sign-in ends after this long unused, or after `LONGEST_MEMBER_SESSION` in any case. */
const UNUSED_LIFE = 30 * DAY;
export const LONGEST_MEMBER_SESSION = 180 * DAY;
/** The time of last use is written at most this often, so that reading pages rarely writes. */
const NOTE_USE_EVERY = HOUR;

export interface SignedInMember {
  member: Member;
  sessionId: number;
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

interface SessionFacts {
  sessionId: number;
  signedInAt: number;
  lastSeenAt: number;
}

type SessionRow = SessionFacts & Head & { id: number };

const findByToken = defineLookUp<{ tokenHash: string; now: number }, SessionRow>({
  asked: { tokenHash: 'ascii', now: 'number' },
  select: `members.*, used.id as sessionId, used.createdAt as signedInAt, used.lastSeenAt,
    head.lastChange, head.restoredAt`,
  joins: `
    cross join member_sessions as used ${byKey('member_sessions_tokenhash_unique')}
      on used.tokenHash = asked.tokenHash and used.expiresAt > asked.now
    cross join members ${byKey()} on members.id = used.memberId
    cross join index_head as head on head.id = 1`,
});

export async function findSignedInMember(
  scope: Scope,
  token: string | undefined,
): Promise<SignedInMember | undefined> {
  if (!token) return undefined;
  const now = scope.now();
  const [row] = await findByToken(scope.db, [{ tokenHash: hashToken(token), now }]);
  if (!row) return undefined;
  const { part: _, sessionId, signedInAt, lastSeenAt, lastChange, restoredAt, ...stored } = row;
  const noted =
    now - lastSeenAt < NOTE_USE_EVERY
      ? NOT_WRITTEN
      : await unlessFull(scope, noteUse(scope, stored.id, { sessionId, signedInAt, lastSeenAt }));
  const member = noted === NOT_WRITTEN ? Member.fromDatabaseJson(stored) : noted;
  if (member) headSeenWith.set(member, { lastChange, restoredAt });
  return member && { member, sessionId };
}

function noteUse(scope: Scope, memberId: number, { sessionId, signedInAt }: SessionFacts) {
  return transact(scope, async (tx) => {
    const now = tx.now();
    const member = await lockMemberIfAny(tx, { id: memberId });
    const expiresAt = Math.min(now + UNUSED_LIFE, signedInAt + LONGEST_MEMBER_SESSION);
    await MemberSession.query(tx.db).findById(sessionId).patch({ lastSeenAt: now, expiresAt });
    return member && changeMember(tx, member, { activeAt: now });
  });
}

/** Makes `candidate` the profile in use, if the session is still one of their sign-in's. */
export async function switchSession(scope: Scope, sessionId: number, candidate: Sharer) {
  const own = sessionsOf(scope, candidate).where({ id: sessionId });
  if ((await own.patch({ memberId: candidate.id })) === 0) throw new ApiError('SIGN_IN_REQUIRED');
}

/**
 * Keeps a device signed in when its candidate leaves. It gets a new token, so that a request which
 * is sent again cannot act on the next candidate. `undefined` if there is none.
 */
export async function passSessionOn(scope: Scope, sessionId: number, leaver: Sharer) {
  const [memberId] = leaver.sharesWith;
  if (!memberId) return undefined;
  const token = newToken();
  const own = sessionsOf(scope, leaver).where({ id: sessionId });
  return (await own.patch({ memberId, tokenHash: hashToken(token) })) > 0 ? token : undefined;
}

export async function endMemberSessions(scope: Scope, member: Sharer): Promise<void> {
  await sessionsOf(scope, member).delete();
}
