import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import type { Services } from '../services.ts';
import { enqueue, payloadPurpose, type Runnable } from './job.ts';
import { JobRow } from './model.ts';

const POLL_MS = 250;
const AT_ONCE = 4;
const LEASE = 5 * MINUTE;
/** With the back-off below, about three days. */
const MOST_ATTEMPTS = 80;

const backOff = (attempts: number) => Math.min(5000 * 2 ** (attempts - 1), HOUR);

export async function createWorker(app: Services, runnables: readonly Runnable[]) {
  const byKind = new Map(runnables.map((runnable) => [runnable.kind, runnable]));
  const running = new Set<Promise<void>>();
  let timer: NodeJS.Timeout | undefined;
  let polling: Promise<unknown> = Promise.resolve();
  let stopped = false;

  for (const { kind, routine } of runnables) {
    if (routine) await enqueue(app, kind, null, { name: kind });
  }

  async function run(job: JobRow, runnable: Runnable) {
    const row = () => JobRow.query(app.db).where({ id: job.id });
    try {
      const payload = JSON.parse(
        app.vault.openText(job.payload, payloadPurpose(job.kind)),
      ) as never;
      const outcome = await runnable.run(app, payload);
      if (!outcome) await row().delete();
      else await row().patch({ runAt: app.now() + outcome.againIn, attempts: 0, lastError: null });
    } catch (error) {
      const attempts = job.attempts + 1;
      app.log.warn({ job: job.id, kind: job.kind, attempts, err: error }, 'job failed');
      await row().patch({
        runAt: app.now() + backOff(attempts),
        lastError: String(error).slice(0, 250),
        failedAt: attempts >= MOST_ATTEMPTS && !runnable.routine ? app.now() : null,
      });
    }
  }

  /** Starts as many due jobs as there is room for. Answers whether any was due. */
  async function startDue(): Promise<boolean> {
    const room = AT_ONCE - running.size;
    if (room <= 0) return false;
    const due = await JobRow.query(app.db)
      .whereNull('failedAt')
      .where('runAt', '<=', app.now())
      .whereIn('kind', [...byKind.keys()])
      .orderBy(['runAt', 'id'])
      .limit(room);
    for (const job of due) {
      const runnable = byKind.get(job.kind);
      const taken = await JobRow.query(app.db)
        .where({ id: job.id, runAt: job.runAt })
        .patch({ runAt: app.now() + LEASE, attempts: job.attempts + 1 });
      if (!taken || !runnable) continue;
      const work = run(job, runnable)
        .catch((error: unknown) => app.log.error({ err: error }, 'job not recorded'))
        .finally(() => running.delete(work));
      running.add(work);
    }
    return due.length > 0;
  }

  function poll() {
    polling = startDue()
      .catch((error: unknown) => app.log.error({ err: error }, 'jobs not read'))
      .then((busy) => {
        if (!stopped) timer = setTimeout(poll, busy ? 10 : POLL_MS);
      });
  }

  return {
    start: poll,
    /** Runs jobs until none is due. */
    async drain() {
      while ((await startDue()) || running.size > 0) await Promise.all(running);
    },
    async stop() {
      stopped = true;
      clearTimeout(timer);
      await polling;
      await Promise.all(running);
    },
  };
}
