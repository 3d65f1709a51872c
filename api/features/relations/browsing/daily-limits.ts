import type { Knex } from 'knex';
import { dayInIndia, startOfDay } from '#shared/domain/calendar.ts';
import type { Config } from '#api/platform/config/config.ts';
import { countRows } from '#api/platform/db/queries.ts';
import { NOT_WRITTEN, unlessFull } from '#api/platform/full-disk.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { oncePer } from '#api/platform/once-per.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import type { Member } from '#api/features/members/model.ts';
import { contactReveals, interests, pairOf, profileViews } from './pairs.ts';
import { connectedIds } from './connections.ts';
import { withBothLocked } from './with-both-locked.ts';

// These need the viewer locked, or requests sent together would each see room for one more.

const startOfToday = (scope: Scope) => startOfDay(dayInIndia(scope.now()));

const countToday = (scope: Scope, pairs: Knex.QueryBuilder, viewer: Member) =>
  countRows(pairs.where({ byId: viewer.id }).where('createdAt', '>=', startOfToday(scope)));

export const interestsLeft = async (scope: Scope, sender: Member) =>
  Math.max(0, scope.config.dailyInterests - (await countToday(scope, interests(scope), sender)));

/** Opening the same profile again that day is free, and one with a connection is never refused. */
async function writeView(tx: Tx, viewer: Member, member: Member): Promise<void> {
  const pair = pairOf(viewer, member);
  const earlier = await profileViews(tx).where(pair).first();
  if (earlier && earlier.createdAt >= startOfToday(tx)) return;

  const most = tx.config.dailyProfilePages;
  const atLimit = (await countToday(tx, profileViews(tx), viewer)) >= most;
  if (atLimit && (await connectedIds(tx, viewer, [member.id])).length === 0) {
    throw new ApiError('DAILY_PROFILE_LIMIT', { values: { most } });
  }
  await profileViews(tx)
    .insert({ ...pair, createdAt: tx.now() })
    .onConflict(['byId', 'memberId'])
    .merge();
}

const unwrittenViews = oncePer((_server: Config) => ({
  day: 0,
  byViewer: new Map<number, Set<number>>(),
}));

/** On a full disk each server counts views in its memory, so that the limit still holds. */
async function countUnwrittenView(scope: Scope, viewer: Member, member: Member) {
  const kept = unwrittenViews(scope.config);
  const day = startOfToday(scope);
  if (kept.day !== day) Object.assign(kept, { day, byViewer: new Map() });
  const today = profileViews(scope).where({ byId: viewer.id }).where('createdAt', '>=', day);
  const written = await today.pluck('memberId');
  const isConnected = (await connectedIds(scope, viewer, [member.id])).length > 0;
  const seen = new Set([...written, ...(kept.byViewer.get(viewer.id) ?? [])]);
  const most = scope.config.dailyProfilePages;
  if (seen.size >= most && !seen.has(member.id) && !isConnected) {
    throw new ApiError('DAILY_PROFILE_LIMIT', { values: { most } });
  }
  kept.byViewer.set(viewer.id, seen.add(member.id));
}

/** `alsoWrite` is for whatever else the view leaves behind. It has both members locked. */
export async function countProfileView(
  scope: Scope,
  viewer: Member,
  member: Member,
  alsoWrite?: (tx: Tx, viewer: Member, member: Member) => Promise<void>,
): Promise<void> {
  const writing = withBothLocked(scope, viewer, member, async (tx, self) => {
    await writeView(tx, self, member);
    await alsoWrite?.(tx, self, member);
  });
  if ((await unlessFull(scope, writing)) === NOT_WRITTEN) {
    await countUnwrittenView(scope, viewer, member);
  }
}

/**
 * Contacts that were opened before are free for good, and those of an `accepted` interest are
 * never refused. Answers how many are left today.
 */
export async function countReveal(
  tx: Tx,
  viewer: Member,
  member: Member,
  accepted: boolean,
): Promise<number> {
  const pair = pairOf(viewer, member);
  const most = tx.config.dailyContacts;
  const left = Math.max(0, most - (await countToday(tx, contactReveals(tx), viewer)));
  if (await contactReveals(tx).where(pair).first()) return left;

  if (left === 0 && !accepted) throw new ApiError('DAILY_CONTACT_LIMIT', { values: { most } });
  await contactReveals(tx).insert({ ...pair, createdAt: tx.now() });
  await recordEvent(tx, viewer, 'contactRevealed', member);
  return Math.max(0, left - 1);
}
