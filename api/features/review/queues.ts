import type { Knex } from 'knex';
import type { QueryBuilder } from 'objection';
import type { ReviewQueue } from '#shared/domain/review.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { ComplaintRow } from '../complaints/model.ts';
import { waitingTextFlags } from '../flags/texts.ts';
import { Member } from '../members/model.ts';
import { lockMemberIfAny } from '../members/store.ts';
import { ReportRow } from '../reports/model.ts';
import { claimCase, liveClaims } from './claims.ts';

const WAITING_SINCE: Record<ReviewQueue, string> = {
  profiles: 'submittedAt',
  photos: 'photosSubmittedAt',
};

/** A suspended or lapsed member is back in the queue once that is over. */
function waitingIn({ db, now }: Scope, queue: ReviewQueue): QueryBuilder<Member> {
  const members = Member.query(db).whereNull('suspendedAt').where('paidUntil', '>', now());
  return queue === 'profiles'
    ? members.where({ status: 'PENDING' })
    : members.whereNotNull('photosSubmittedAt');
}

export async function claimNext(scope: Scope, by: Staff, queue: ReviewQueue, skip: string[]) {
  const heldByOthers = liveClaims(scope).select('memberId').whereNot({ staffId: by.id });
  for (;;) {
    const oldest = await waitingIn(scope, queue)
      .select('id')
      .whereNotIn('publicId', skip)
      .whereNotIn('id', heldByOthers.clone())
      .orderBy([WAITING_SINCE[queue], 'id'])
      .limit(1)
      .first();
    if (!oldest) return undefined;

    const claimed = await transact(scope, async (tx) => {
      const member = await lockMemberIfAny(tx, { id: oldest.id });
      return member && (await claimCase(tx, by, member)) ? member : undefined;
    });
    // Otherwise another reviewer got there first, and the next look passes over that case.
    if (claimed) return claimed;
  }
}

async function measure(rows: Knex.QueryBuilder, since: string) {
  const [row] = (await rows.clearSelect().count({ waiting: '*' }).min({ oldestAt: since })) as {
    waiting: number;
    oldestAt: number | null;
  }[];
  return { waiting: row?.waiting ?? 0, oldestAt: isoInstant(row?.oldestAt ?? null) };
}

/** Profiles are counted in an index of their own, without reading a member's row. */
export const backlogOf = (scope: Scope, queue: ReviewQueue) =>
  measure(waitingIn(scope, queue).toKnexQuery(), WAITING_SINCE[queue]);

export async function backlogs(scope: Scope) {
  const open = ({ tableName }: { tableName: string }) =>
    measure(scope.db(tableName).whereNull('closedAt'), 'createdAt');
  return {
    profiles: await backlogOf(scope, 'profiles'),
    photos: await backlogOf(scope, 'photos'),
    reports: await open(ReportRow),
    complaints: await open(ComplaintRow),
    texts: await measure(waitingTextFlags(scope), 'foundAt'),
  };
}
