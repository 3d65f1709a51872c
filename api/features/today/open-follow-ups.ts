import type { Knex } from 'knex';
import { DAY, dayInIndia, HOUR } from '#shared/domain/calendar.ts';
import type { FollowUpReason } from '#shared/domain/follow-ups.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Scope } from '#api/platform/services.ts';
import { FOLLOW_UP_KEY, FollowUp, NO_ONE } from '../follow-ups/model.ts';
import { IntroductionRow } from '../introductions/model.ts';
import { ListingRow } from '../members/listing.ts';
import { Member } from '../members/model.ts';
import { Block } from '../relations/browsing/blocks.ts';
import { Dismissal } from '../relations/dismissals/model.ts';
import { Interest } from '../relations/interests/model.ts';

// A follow-up is judged whenever it is read, so no command has to remember to close it.

const ref = ({ db }: Scope, column: keyof FollowUp) => db.ref(`follow_ups.${column}`);

const memberIn = (scope: Scope, column: 'memberId' | 'aboutId') =>
  Member.knexTable(scope.db).where('members.id', ref(scope, column));

const rowsBetween = (scope: Scope, table: AnyTable, by: keyof FollowUp, to: keyof FollowUp) =>
  table
    .knexTable(scope.db)
    .where(`${table.tableName}.byId`, ref(scope, by))
    .where(`${table.tableName}.memberId`, ref(scope, to));

const hasNotVisitedSince = (scope: Scope) =>
  memberIn(scope, 'memberId').where('activeAt', '<=', ref(scope, 'createdAt'));

function introductionOfPair(scope: Scope) {
  const from = (first: keyof FollowUp, second: keyof FollowUp) => ({
    'introductions.memberId': ref(scope, first),
    'introductions.otherId': ref(scope, second),
  });
  return IntroductionRow.knexTable(scope.db).where(
    (either) => void either.where(from('memberId', 'aboutId')).orWhere(from('aboutId', 'memberId')),
  );
}

/** What must exist for a follow-up to have a cause. Any other reason lasts until it is closed. */
const causes = (scope: Scope): Partial<Record<FollowUpReason, Knex.QueryBuilder>> => ({
  interest: rowsBetween(scope, Interest, 'aboutId', 'memberId')
    .where({ state: 'waiting' })
    .whereExists(memberIn(scope, 'memberId').whereNotNull('officeRunAt')),
  unseenInterest: rowsBetween(scope, Interest, 'aboutId', 'memberId')
    .where({ state: 'waiting' })
    .whereExists(hasNotVisitedSince(scope)),
  introduction: introductionOfPair(scope).where({ stage: 'waiting' }),
  decision: hasNotVisitedSince(scope),
  accepted: rowsBetween(scope, Interest, 'memberId', 'aboutId').where({ state: 'accepted' }),
  renewal: memberIn(scope, 'memberId').where('paidUntil', ref(scope, 'basis')),
  stuck: memberIn(scope, 'memberId')
    .where('stage', ref(scope, 'basis'))
    .where((either) => void either.whereNull('status').orWhere({ status: 'REJECT' })),
});

const hasCause = (scope: Scope) => (rows: Knex.QueryBuilder) => {
  for (const [reason, cause] of Object.entries(causes(scope))) {
    rows.where((either) => void either.whereNot({ reason }).orWhereExists(cause));
  }
};

/** Includes those that are set aside, and those that are hidden for now. */
export const withCause = (scope: Scope): Knex.QueryBuilder =>
  FollowUp.knexTable(scope.db).where(hasCause(scope));

/** Both still consent, and neither has blocked, dismissed or declined the other. */
const mayBeBroughtTogether = (scope: Scope) => (rows: Knex.QueryBuilder) => {
  for (const [by, to] of [
    ['memberId', 'aboutId'],
    ['aboutId', 'memberId'],
  ] as const) {
    rows
      .whereExists(memberIn(scope, by).whereNull('withheldAt'))
      .whereNotExists(rowsBetween(scope, Block, by, to))
      .whereNotExists(rowsBetween(scope, Dismissal, by, to))
      .whereNotExists(rowsBetween(scope, Interest, by, to).where({ state: 'declined' }));
  }
};

/** Leaves out what may yet return, such as an interest whose sender has paused. */
export function openFollowUps(scope: Scope): Knex.QueryBuilder {
  const looking = (column: 'memberId' | 'aboutId') =>
    memberIn(scope, column).where({ marriedAt: null, suspendedAt: null });
  const listed = (column: 'memberId' | 'aboutId') =>
    ListingRow.knexTable(scope.db)
      .where('listings.memberId', ref(scope, column))
      .where('listings.paidUntil', '>', scope.now());
  return withCause(scope)
    .whereNotNull('dueOn')
    .where((or) => void or.where({ reason: 'call' }).orWhereExists(looking('memberId')))
    .where((or) => void or.where({ aboutId: NO_ONE }).orWhereExists(looking('aboutId')))
    .where((or) => {
      or.whereNotIn('reason', ['introduction', 'accepted']).orWhere(mayBeBroughtTogether(scope));
    })
    .where((or) => {
      or.whereNotIn('reason', ['interest', 'unseenInterest']).orWhere(
        (both) => void both.whereExists(listed('memberId')).whereExists(listed('aboutId')),
      );
    });
}

export const dueFollowUps = (scope: Scope) =>
  openFollowUps(scope).where('dueOn', '<=', dayInIndia(scope.now()));

const SWEPT_AT_ONCE = 200;
/** Longer than any renewal is listed. A member who is still stuck by then is listed again. */
const SET_ASIDE_FOR = 180 * DAY;

export const sweepFollowUps = defineBatchedRoutine('followUps.sweep', HOUR, async (app) => {
  const isOver = (rows: Knex.QueryBuilder) =>
    void rows
      .whereNot(hasCause(app))
      .orWhere(
        (old) => void old.whereNull('dueOn').where('createdAt', '<', app.now() - SET_ASIDE_FOR),
      );
  const over = () => FollowUp.knexTable(app.db).where(isOver);
  const keys = await over().select(FOLLOW_UP_KEY).limit(SWEPT_AT_ONCE);
  // Judged again, as it may have been raised anew in between.
  for (const key of keys) await over().where(key).delete();
  return keys.length === SWEPT_AT_ONCE;
});
