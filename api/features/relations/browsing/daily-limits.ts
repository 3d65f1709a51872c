import { dayInIndia, startOfDay } from '#shared/domain/calendar.ts';
import type { Config } from '#api/platform/config/config.ts';
import { countRows } from '#api/platform/db/queries.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import { NOT_WRITTEN, unlessFull } from '#api/platform/full-disk.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { oncePer } from '#api/platform/once-per.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import type { Member } from '#api/features/members/model.ts';
import { Interest } from '../interests/model.ts';
import { pairOf } from './pairs.ts';
import { connectedIds } from './connections.ts';
import { ContactReveal, ProfileView } from './models.ts';
import { withBothLocked } from './with-both-locked.ts';

// These need the viewer locked, or requests sent together would each see room for one more.

const startOfToday = (scope: Scope) => startOfDay(dayInIndia(scope.now()));

const todays = (scope: Scope, table: AnyTable, viewer: Member) =>
  table
    .knexTable(scope.db)
    .where({ byId: viewer.id })
    .where('createdAt', '>=', startOfToday(scope));

export const interestsLeft = async (scope: Scope, sender: Member) =>
  Math.max(0, scope.config.dailyInterests - (await countRows(todays(scope, Interest, sender))));

/** Opening the same profile again that day is free, and one with a connection is never refused. */
async function writeView(tx: Tx, viewer: Member, member: Member): Promise<void> {
  const pair = pairOf(viewer, member);
  const earlier = await ProfileView.query(tx.db).findOne(pair);
  if (earlier && earlier.createdAt >= startOfToday(tx)) return;

  const most = tx.config.dailyProfilePages;
  const atLimit = (await countRows(todays(tx, ProfileView, viewer))) >= most;
  if (atLimit && (await connectedIds(tx, viewer, [member.id])).length === 0) {
    throw new ApiError('DAILY_PROFILE_LIMIT', { values: { most } });
  }
  await ProfileView.query(tx.db)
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
  const written = (await todays(scope, ProfileView, viewer).pluck('memberId')) as number[];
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

export const revealsLeftOf = async (scope: Scope, viewer: Member) =>
  Math.max(0, scope.config.dailyContacts - (await countRows(todays(scope, ContactReveal, viewer))));

/**
 * Contacts that were opened before do not count again, and those of an `accepted` interest are
 * never refused. Returns how many are left today.
 */
export async function countReveal(
  tx: Tx,
  viewer: Member,
  member: Member,
  accepted: boolean,
): Promise<number> {
  const pair = pairOf(viewer, member);
  const most = tx.config.dailyContacts;
  const left = await revealsLeftOf(tx, viewer);
  if (await ContactReveal.query(tx.db).findOne(pair)) return left;

  if (left === 0 && !accepted) throw new ApiError('DAILY_CONTACT_LIMIT', { values: { most } });
  await ContactReveal.query(tx.db).insert({ ...pair, createdAt: tx.now() });
  await recordEvent(tx, viewer, 'contactRevealed', member);
  return Math.max(0, left - 1);
}
