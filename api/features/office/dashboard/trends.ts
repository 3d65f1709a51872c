import { VERDICTS } from '#shared/contracts/records/review-case.ts';
import type { Input, Output } from '#shared/contracts/table.ts';
import { addDays, DAY, dayInIndia, MINUTE, startOfDay } from '#shared/domain/calendar.ts';
import { STAGES } from '#shared/domain/stages.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { rupees } from '#api/features/billing/amounts.ts';
import { countMembers } from '#api/features/directory/queries.ts';
import { readTally, type Figures } from '#api/features/tallies/read.ts';

type Trends = Output<'/admin/dashboard/trends'>;

type Days = Input<'/admin/dashboard/trends'>;

const MOST_DAYS = 731;
/** Days waited, both ends included. */
const BACKLOG_BANDS = [
  [0, 0],
  [1, 2],
  [3, 6],
  [7, null],
] as const;

function backlog(scope: Scope): Promise<Trends['backlog']> {
  const today = dayInIndia(scope.now());
  return Promise.all(
    BACKLOG_BANDS.map(async ([minDays, maxDays]) => {
      const submitted = {
        submittedFrom: maxDays === null ? null : addDays(today, -maxDays),
        submittedTo: addDays(today, -minDays),
      };
      const count = await countMembers(scope, { status: 'PENDING', paid: true, ...submitted });
      return { minDays, maxDays, ...submitted, count };
    }),
  );
}

const total = (lines: Figures[], figure: keyof Figures) =>
  lines.reduce((sum, line) => sum + line[figure], 0);

export async function trends(scope: Scope, { from, to }: Days): Promise<Trends> {
  const length = (startOfDay(to) - startOfDay(from)) / DAY + 1;
  if (length < 1) throw invalidField('to', 'rangeReversed');
  if (length > MOST_DAYS) throw invalidField('to', 'outOfRange');

  const fees = { from, to, status: 'COMPLETED' };
  const decisions = { from, to, status: VERDICTS };
  const signUps = await readTally(scope, 'joined', { from, to }, ['day', 'stage']);
  const received = await readTally(scope, 'paid', fees, ['day']);
  const refunded = await readTally(scope, 'refunded', fees, ['day']);
  const decided = await readTally(scope, 'decided', decisions, ['day', 'status']);
  const waited = await readTally(scope, 'waited', decisions, ['day']);
  const approved = decided.filter(({ status }) => status === 'ACTIVE');
  const rejected = decided.filter(({ status }) => status === 'REJECT');

  const days = Array.from({ length }, (_, index) => {
    const day = addDays(from, index);
    const start = startOfDay(day);
    function thatDay(lines: (Figures & { day: number })[], figure: keyof Figures) {
      const own = lines.filter((line) => line.day === start);
      return total(own, figure);
    }
    return {
      day,
      signUps: thatDay(signUps, 'count'),
      income: rupees(thatDay(received, 'amount') - thatDay(refunded, 'amount')),
      approved: thatDay(approved, 'count'),
      rejected: thatDay(rejected, 'count'),
      waitedCount: thatDay(waited, 'count'),
      waitedMinutes: thatDay(waited, 'amount') / MINUTE,
    };
  });
  const funnel = STAGES.map((stage, index) => {
    const reached = signUps.filter((line) => line.stage >= index);
    return { stage, count: total(reached, 'count') };
  });
  return { days, funnel, backlog: await backlog(scope) };
}
