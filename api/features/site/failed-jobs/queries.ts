import { MOST_JOBS_COUNTED } from '#shared/domain/failed-jobs.ts';
import { countRows, isoInstant, pageOf, type Paging } from '#api/platform/db/queries.ts';
import { JobRow } from '#api/platform/jobs/model.ts';
import type { Scope } from '#api/platform/services.ts';
import { causeOf, taskOf } from './explain.ts';

/** A job that only sends mail may be discarded. Payments, erasure and routines must go on. */
const EMAILS = ['mail.send', 'mail.letter', 'digest.send'];

export const failing = ({ db }: Scope) => JobRow.query(db).whereNotNull('lastErrorAt');

export const mayDiscard = (job: JobRow) => job.failedAt !== null || EMAILS.includes(job.kind);

function stateOf({ failedAt, attempts, failures, runAt }: JobRow, now: number) {
  if (failedAt !== null) return 'givenUp' as const;
  return attempts > failures || runAt <= now ? ('trying' as const) : ('waiting' as const);
}

function present(job: JobRow, now: number) {
  const state = stateOf(job, now);
  return {
    id: String(job.id),
    task: taskOf(job.kind),
    cause: causeOf(job.lastError),
    failures: job.failures,
    lastFailedAt: isoInstant(job.lastErrorAt ?? now),
    state,
    nextTryAt: state === 'waiting' ? isoInstant(job.runAt) : null,
    mayDiscard: mayDiscard(job),
  };
}

export async function failedJobsPage(scope: Scope, paging: Paging) {
  const { results, total } = await failing(scope)
    .orderBy('lastErrorAt', 'desc')
    .orderBy('id', 'desc')
    .page(...pageOf(paging));
  return {
    jobs: results.map((job) => present(job, scope.now())),
    total,
    givenUp: await JobRow.query(scope.db).whereNotNull('failedAt').resultSize(),
  };
}

export function countFailing(scope: Scope): Promise<number> {
  const some = failing(scope).select('id').limit(MOST_JOBS_COUNTED).toKnexQuery();
  return countRows(scope.db.from(some.as('failing')));
}
