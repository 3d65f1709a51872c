import type { Knex } from 'knex';
import { DAY } from '#shared/domain/calendar.ts';
import type { Pair } from '#api/features/relations/browsing/pairs.ts';
import { moonCode } from '#api/domain/horoscope/moon-code.ts';
import { Member, type MemberFields } from '#api/features/members/model.ts';
import { hashToken, newPublicId, newToken } from '#api/platform/crypto/tokens.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';

const USER_AGENT = 'scale benchmark';
const IDS_AT_ONCE = 500;

export interface Viewer {
  member: MemberFields;
  token: string;
  moon: number | null;
  /** Those whom they blocked, or who blocked them. */
  blocked: number[];
}

export async function readMembers(db: Knex, ids: number[]): Promise<Member[]> {
  const members: Member[] = [];
  for (let from = 0; from < ids.length; from += IDS_AT_ONCE) {
    const batch = ids.slice(from, from + IDS_AT_ONCE);
    members.push(...(await Member.query(db).whereIn('id', batch).orderBy('id')));
  }
  return members;
}

/** Writes their sign-ins directly, because thousands of password checks would take minutes. */
export async function signInViewers(db: Knex, ids: number[]): Promise<Viewer[]> {
  const blocked = new Map(ids.map((id) => [id, [] as number[]]));
  for (const { byId, memberId } of await db<Pair>('blocks')) {
    blocked.get(byId)?.push(memberId);
    blocked.get(memberId)?.push(byId);
  }
  const viewers = (await readMembers(db, ids)).map((member) => ({
    member,
    token: newToken(),
    moon: moonCode(member.details),
    blocked: blocked.get(member.id) ?? [],
  }));

  const now = Date.now();
  const sessions = viewers.map(({ member, token }) => ({
    publicId: newPublicId(),
    tokenHash: hashToken(token),
    memberId: member.id,
    userAgent: USER_AGENT,
    createdAt: now,
    lastSeenAt: now,
    expiresAt: now + DAY,
  }));
  await db.transaction(async (trx) => {
    // What earlier runs on kept data left.
    await trx('member_sessions').where({ userAgent: USER_AGENT }).delete();
    await trx('rate_limits').delete();
    await insertMany(trx, 'member_sessions', sessions);
  });
  return viewers;
}
