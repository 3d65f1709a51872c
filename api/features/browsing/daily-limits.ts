import type { Knex } from 'knex';
import { dayInIndia, startOfDay } from '#shared/domain/calendar.ts';
import { countRows } from '#api/platform/db/queries.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent } from '../audit/record.ts';
import type { Member } from '../members/model.ts';
import { contactReveals, pairOf, profileViews } from './pairs.ts';

// Both need the viewer locked, or requests sent together would each see room for one more.

const startOfToday = (tx: Tx) => startOfDay(dayInIndia(tx.now()));

const countToday = (tx: Tx, pairs: Knex.QueryBuilder, viewer: Member) =>
  countRows(pairs.where({ byId: viewer.id }).where('createdAt', '>=', startOfToday(tx)));

/** Opening the same profile again that day is free. */
export async function countProfileView(tx: Tx, viewer: Member, member: Member): Promise<void> {
  const pair = pairOf(viewer, member);
  const earlier = await profileViews(tx).where(pair).first();
  if (earlier && earlier.createdAt >= startOfToday(tx)) return;

  const most = tx.config.dailyProfilePages;
  if ((await countToday(tx, profileViews(tx), viewer)) >= most) {
    throw new ApiError('DAILY_PROFILE_LIMIT', { values: { most } });
  }
  await profileViews(tx)
    .insert({ ...pair, createdAt: tx.now() })
    .onConflict(['byId', 'memberId'])
    .merge();
}

/** Contacts that were opened before are free for good. Answers how many are left today. */
export async function countReveal(tx: Tx, viewer: Member, member: Member): Promise<number> {
  const pair = pairOf(viewer, member);
  const most = tx.config.dailyContacts;
  const left = Math.max(0, most - (await countToday(tx, contactReveals(tx), viewer)));
  if (await contactReveals(tx).where(pair).first()) return left;

  if (left === 0) throw new ApiError('DAILY_CONTACT_LIMIT', { values: { most } });
  await contactReveals(tx).insert({ ...pair, createdAt: tx.now() });
  await recordEvent(tx, viewer, 'contactRevealed', member);
  return left - 1;
}
