import type { Knex } from 'knex';
import type { ReviewQueue } from '#shared/domain/review.ts';
import { byIndex } from '#api/platform/db/index-hints.ts';
import { countRows, isoInstant } from '#api/platform/db/queries.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { ComplaintRow } from '#api/features/moderation/complaints/model.ts';
import { tallyOf } from '../tallies/read.ts';
import { waitingTextFlags } from './flags/texts.ts';
import { lockMemberIfAny } from '../members/store.ts';
import { ReportRow } from '#api/features/moderation/reports/model.ts';
import { claimCase, liveClaims } from './claims.ts';
import { Confirmation } from '#api/features/members/confirmations.ts';

/** Each index is in order of waiting, and holds all that `waitingIn` asks. */
const QUEUES: Record<ReviewQueue, { since: string; index: string }> = {
  profiles: { since: 'submittedAt', index: 'members_waiting' },
  photos: { since: 'photosSubmittedAt', index: 'members_photossubmittedat_index' },
};

/** A suspended or lapsed member is back in the queue once that is over. */
function waitingIn({ db, now }: Scope, queue: ReviewQueue): Knex.QueryBuilder {
  const members = db
    .from(byIndex(db, 'members', QUEUES[queue].index))
    .whereNull('suspendedAt')
    .where('paidUntil', '>', now());
  return queue === 'profiles'
    ? members.where({ status: 'PENDING' })
    : members.whereNotNull('photosSubmittedAt');
}

export async function claimNext(scope: Scope, by: Staff, queue: ReviewQueue, skip: string[]) {
  const heldByOthers = liveClaims(scope).select('memberId').whereNot({ staffId: by.id });
  for (;;) {
    const oldest = (await waitingIn(scope, queue)
      .whereNotIn('publicId', skip)
      .whereNotIn('id', heldByOthers.toKnexQuery())
      .orderBy([QUEUES[queue].since, 'id'])
      .first('id')) as { id: number } | undefined;
    if (!oldest) return undefined;

    const claimed = await transact(scope, async (tx) => {
      const member = await lockMemberIfAny(tx, { id: oldest.id });
      return member && (await claimCase(tx, by, member)) ? member : undefined;
    });
    // Otherwise another reviewer got there first, and the next look passes over that case.
    if (claimed) return claimed;
  }
}

/** Lapsing writes no row, so the tallies still include lapsed members. Subtract them. */
export async function countWaiting(scope: Scope, queue: ReviewQueue): Promise<number> {
  if (queue === 'photos') return countRows(waitingIn(scope, queue));
  const pending = () =>
    scope.db
      .from(byIndex(scope.db, 'members', 'members_by_standing'))
      .where({ status: 'PENDING', suspendedAt: null });
  const lapsed = await countRows(pending().where('paidUntil', '<=', scope.now()));
  const unpaid = await countRows(pending().whereNull('paidUntil'));
  const { count: all } = await tallyOf(scope, 'members', { status: 'PENDING', suspended: 0 });
  // Someone may have been decided on between the counts.
  return Math.max(all - lapsed - unpaid, 0);
}

async function backlogOf(scope: Scope, queue: ReviewQueue) {
  const { since } = QUEUES[queue];
  const oldest = waitingIn(scope, queue).whereNotNull(since).orderBy(since).limit(1);
  const [oldestAt = null] = (await oldest.pluck(since)) as number[];
  return { waiting: await countWaiting(scope, queue), oldestAt: isoInstant(oldestAt) };
}

async function measure(rows: Knex.QueryBuilder, since: string) {
  const [row] = (await rows.count({ waiting: '*' }).min({ oldestAt: since })) as {
    waiting: number;
    oldestAt: number | null;
  }[];
  return { waiting: row?.waiting ?? 0, oldestAt: isoInstant(row?.oldestAt ?? null) };
}

export async function backlogs(scope: Scope) {
  const open = (table: AnyTable) =>
    measure(table.knexTable(scope.db).whereNull('closedAt'), 'createdAt');
  return {
    profiles: await backlogOf(scope, 'profiles'),
    photos: await backlogOf(scope, 'photos'),
    reports: await open(ReportRow),
    complaints: await open(ComplaintRow),
    confirmations: await measure(Confirmation.knexTable(scope.db), 'openedAt'),
    texts: await measure(waitingTextFlags(scope).toKnexQuery().clearSelect(), 'foundAt'),
  };
}
