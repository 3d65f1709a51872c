import type { Input } from '#shared/contracts/table.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
import { byIndex } from '#api/platform/db/index-hints.ts';
import { pageOf, whereInPeriod } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { staffNames } from '#api/features/access/models.ts';
import { memberLinks } from '../members/present.ts';
import { tallyOf } from '../tallies/read.ts';
import { DecisionRow } from './models.ts';
import { presentDecision } from './present.ts';

type Query = Input<'/admin/decisions'>;

const NEWEST_FIRST = ['at', 'id'].map((column) => ({ column, order: 'desc' as const }));

const minutes = (ms: number) => Math.round(ms / MINUTE);

async function rowsOnPage({ db }: Scope, query: Query): Promise<DecisionRow[]> {
  const [page, size] = pageOf(query);
  const rows = db.from(byIndex(db, DecisionRow.tableName, 'decisions_in_order'));
  whereInPeriod(rows, 'at', query);
  if (query.status) rows.where({ status: query.status });
  const ids = (await rows
    .orderBy(NEWEST_FIRST)
    .offset(page * size)
    .limit(size)
    .pluck('id')) as number[];
  return DecisionRow.query(db).findByIds(ids).orderBy(NEWEST_FIRST);
}

export async function decisionsPage(scope: Scope, query: Query) {
  const { status, from, to } = query;
  const decided = await tallyOf(scope, 'decided', { status, from, to });
  const waited = await tallyOf(scope, 'waited', { status, from, to });
  const rows = await rowsOnPage(scope, query);

  const nameOf = await staffNames(scope);
  const linkTo = await memberLinks(scope, rows);
  return {
    decisions: rows.map((row) => ({
      ...presentDecision(row, nameOf),
      member: linkTo(row.memberId),
      waitedMinutes: row.waitedMs === null ? null : minutes(row.waitedMs),
    })),
    total: decided.count,
    averageMinutes: waited.count > 0 ? minutes(waited.amount / waited.count) : null,
  };
}
