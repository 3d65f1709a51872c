import type { Output } from '#shared/contracts/table.ts';
import { addDays, DAY, dayInIndia, MINUTE, startOfDay } from '#shared/domain/calendar.ts';
import { STAGES } from '#shared/domain/stages.ts';
import { dayIndex, whereInPeriod } from '#api/platform/db/queries.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { Payment, rupees } from '../billing/model.ts';
import { selectFees } from '../billing/queries.ts';
import { countMembers, filteredMembers } from '../directory/queries.ts';
import { DecisionRow } from '../review/models.ts';

type Trends = Output<'/admin/dashboard/trends'>;
type ByDay<Figures> = (Figures & { dayIndex: number })[];

interface Days {
  from: string;
  to: string;
}

const MOST_DAYS = 731;
/** Days waited, both ends included. */
const BACKLOG_BANDS = [
  [0, 0],
  [1, 2],
  [3, 6],
  [7, null],
] as const;

const signUpsByDayAndStage = (scope: Scope, { from, to }: Days) =>
  filteredMembers(scope, { joinedFrom: from, joinedTo: to })
    .select(dayIndex(scope.db, 'joinedAt', from), 'stage')
    .count('* as count')
    .groupBy('dayIndex', 'stage')
    .castTo<ByDay<{ stage: number; count: number }>>();

const feesByDay = ({ db }: Scope, when: 'completedAt' | 'refundedAt', period: Days) =>
  selectFees(Payment.query(db), when, period)
    .select(dayIndex(db, when, period.from))
    .groupBy('dayIndex')
    .castTo<ByDay<{ paise: number }>>();

function decisionsByDay({ db }: Scope, period: Days) {
  const decisions = DecisionRow.query(db);
  whereInPeriod(decisions, 'at', period);
  return decisions
    .select(dayIndex(db, 'at', period.from), 'status')
    .count('* as count')
    .count('waitedMs as waitedCount')
    .sum('waitedMs as waitedMs')
    .groupBy('dayIndex', 'status')
    .castTo<
      ByDay<{ status: string; count: number; waitedCount: number; waitedMs: number | null }>
    >();
}

function backlog(scope: Scope): Promise<Trends['backlog']> {
  const today = dayInIndia(scope.now());
  return Promise.all(
    BACKLOG_BANDS.map(async ([minDays, maxDays]) => {
      const submitted = {
        submittedFrom: maxDays === null ? null : addDays(today, -maxDays),
        submittedTo: addDays(today, -minDays),
      };
      const count = await countMembers(scope, { status: 'PENDING', ...submitted });
      return { minDays, maxDays, ...submitted, count };
    }),
  );
}

function total<Row>(rows: Row[], figure: (row: Row) => number | null): number {
  return rows.reduce((sum, row) => sum + (figure(row) ?? 0), 0);
}

export async function trends(scope: Scope, period: Days): Promise<Trends> {
  const length = (startOfDay(period.to) - startOfDay(period.from)) / DAY + 1;
  if (length < 1) throw invalidField('to', 'rangeReversed');
  if (length > MOST_DAYS) throw invalidField('to', 'outOfRange');

  const signUps = await signUpsByDayAndStage(scope, period);
  const received = await feesByDay(scope, 'completedAt', period);
  const refunded = await feesByDay(scope, 'refundedAt', period);
  const decisions = await decisionsByDay(scope, period);

  const days = Array.from({ length }, (_, index) => {
    const thatDay = <Row>(rows: ByDay<Row>) => rows.filter((row) => row.dayIndex === index);
    const decided = thatDay(decisions);
    const paise = (fees: typeof received) => total(thatDay(fees), (row) => row.paise);
    return {
      day: addDays(period.from, index),
      signUps: total(thatDay(signUps), (row) => row.count),
      income: rupees(paise(received) - paise(refunded)),
      approved: total(decided, (row) => (row.status === 'ACTIVE' ? row.count : 0)),
      rejected: total(decided, (row) => (row.status === 'REJECT' ? row.count : 0)),
      waitedCount: total(decided, (row) => row.waitedCount),
      waitedMinutes: total(decided, (row) => row.waitedMs) / MINUTE,
    };
  });
  const funnel = STAGES.map((stage, index) => ({
    stage,
    count: total(signUps, (row) => (row.stage >= index ? row.count : 0)),
  }));
  return { days, funnel, backlog: await backlog(scope) };
}
