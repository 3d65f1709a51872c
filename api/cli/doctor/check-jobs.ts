import type { Knex } from 'knex';
import { MINUTE } from '#shared/domain/calendar.ts';
import { JobRow } from '#api/platform/jobs/model.ts';
import { counted } from '#api/app/backup/wording.ts';
import { faultsAmong, ok, warningsAmong, type Finding } from './finding.ts';

const OVERDUE_MINUTES = 15;

/** Such as "3 jobs (mail.send 2, files.erase 1)". A job's error is not shown: it may name someone. */
async function describeJobs(jobs: Knex.QueryBuilder): Promise<string | null> {
  const byKind = jobs.select('kind').count({ count: '*' }).groupBy('kind').orderBy('kind');
  const kinds = (await byKind) as { kind: string; count: number }[];
  const total = kinds.reduce((sum, { count }) => sum + count, 0);
  const each = kinds.map(({ kind, count }) => `${kind} ${count}`).join(', ');
  return total > 0 ? `${counted(total, 'job')} (${each})` : null;
}

export async function checkJobs(db: Knex, now: number): Promise<Finding[]> {
  const waiting = () => JobRow.knexTable(db).whereNull('failedAt');
  const failed = await describeJobs(JobRow.knexTable(db).whereNotNull('failedAt'));
  const failing = await describeJobs(waiting().whereNotNull('lastError'));
  const overdue = await describeJobs(waiting().where('runAt', '<', now - OVERDUE_MINUTES * MINUTE));

  const findings = [
    ...faultsAmong([
      failed &&
        `Given up on: ${failed}. An owner can see why, and retry, in the console's Failed jobs.`,
    ]),
    ...warningsAmong([
      failing && `Failing and being retried: ${failing}. The server's log says why.`,
      overdue &&
        `Over ${OVERDUE_MINUTES} minutes late: ${overdue}. Check that \`sobat serve\` is running.`,
    ]),
  ];
  return findings.length > 0 ? findings : [ok('None has failed, and none is late.')];
}
