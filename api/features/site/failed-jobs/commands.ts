import { transact } from '#api/platform/db/transact.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { taskOf } from './explain.ts';
import { failing, mayDiscard } from './queries.ts';

const BATCH = 1000;

type Jobs = ReturnType<typeof failing>;

const ACTIONS = {
  /** A job that is running is left alone. Making it due would run it twice at once. */
  jobsRetried: (jobs: Jobs, now: number) =>
    jobs.whereColumn('attempts', '<=', 'failures').patch({ runAt: now, failedAt: null }),
  jobsDiscarded: (jobs: Jobs) => jobs.delete(),
};
type Action = keyof typeof ACTIONS;

export async function actOnJob(tx: Tx, by: Staff, action: Action, jobId: string): Promise<void> {
  if (!/^\d{1,15}$/.test(jobId)) throw new ApiError('NOT_FOUND');
  const row = () => failing(tx).where({ id: Number(jobId) });
  const job = found(await row().forUpdate().first());
  if (action === 'jobsDiscarded' && !mayDiscard(job)) throw new ApiError('JOB_STILL_NEEDED');
  if (!(await ACTIONS[action](row(), tx.now()))) return;
  await recordEvent(tx, by, action, null, { reason: taskOf(job.kind), subject: `#${job.id}` });
}

/** Each batch commits with its own event, so that the worker never waits long for a row. */
async function actOnAll(scope: Scope, by: Staff, action: Action, among: (scope: Scope) => Jobs) {
  let total = 0;
  for (let after: number | undefined = 0; after !== undefined;) {
    const later = among(scope).where('id', '>', after);
    const ids: number[] = await later.orderBy('id').limit(BATCH).pluck('id');
    total += await transact(scope, async (tx) => {
      const count = await ACTIONS[action](among(tx).whereIn('id', ids), tx.now());
      if (count > 0) await recordEvent(tx, by, action, null, { count });
      return count;
    });
    after = ids[BATCH - 1];
  }
  return total;
}

export const retryAll = (scope: Scope, by: Staff) => actOnAll(scope, by, 'jobsRetried', failing);

export const discardGivenUp = (scope: Scope, by: Staff) =>
  actOnAll(scope, by, 'jobsDiscarded', (within) => failing(within).whereNotNull('failedAt'));
