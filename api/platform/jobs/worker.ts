import { transact } from '../db/transact.ts';
import { logOnce } from '../log-once.ts';
import type { Services } from '../services.ts';
import { enqueue, type Lane, type Runnable } from './job.ts';
import { JobRow, payloadPurpose } from './model.ts';
import { takeJob, type Lease } from './take-job.ts';

const POLL_MS = 250;
const AT_ONCE_IN_A_LANE = 4;

const laneOf = ({ lane }: Runnable) => lane ?? 'database';

export async function createWorker(app: Services, runnables: readonly Runnable[]) {
  const byKind = new Map(runnables.map((runnable) => [runnable.kind, runnable]));
  const running = new Map<Lease, { lane: Lane; work: Promise<void> }>();
  const allRunning = () => Promise.all([...running.values()].map(({ work }) => work));
  const untilItWorks = logOnce(app.log, 'jobs not read');
  let timer: NodeJS.Timeout | undefined;
  let polling: Promise<unknown> = Promise.resolve();
  let state: 'working' | 'stopping' | 'stopped' = 'working';

  // In a transaction, which is run again if servers that start together deadlock here.
  await transact(app, async (tx) => {
    // Those that are there are not written again, so that a server can start on a full disk.
    const names = runnables.map(({ kind }) => kind);
    const queued = await JobRow.query(tx.db).whereIn('name', names).pluck('name');
    for (const { kind, routine } of runnables) {
      if (routine && !queued.includes(kind)) await enqueue(tx, kind, null, { name: kind });
    }
  });

  async function run({ id, kind, payload }: JobRow, runnable: Runnable, lease: Lease) {
    try {
      const opened = JSON.parse(app.vault.openText(payload, payloadPurpose(kind))) as never;
      const outcome = await runnable.run(app, opened, lease);
      await (outcome ? lease.repeat(outcome.againIn) : lease.finish());
    } catch (error) {
      app.log.warn({ job: id, kind, attempts: lease.attempts, err: error }, 'job failed');
      await lease.fail(error, runnable);
    }
  }

  const hasRoom = (runnable: Runnable) =>
    [...running.values()].filter(({ lane }) => lane === laneOf(runnable)).length <
    AT_ONCE_IN_A_LANE;

  /** Starts the most overdue jobs, in the lanes that have room. Returns whether any was due. */
  async function startDue(): Promise<boolean> {
    const kinds = runnables.filter(hasRoom).map(({ kind }) => kind);
    if (kinds.length === 0) return false;
    // A renewal that waited behind a long transaction has lapsed, though the job is still running.
    const inHand = [...running.keys()].filter((lease) => !lease.isHung()).map(({ id }) => id);
    const due = await JobRow.query(app.db)
      .whereNotIn('id', inHand)
      .whereNull('failedAt')
      .where('runAt', '<=', app.now())
      .whereIn('kind', kinds)
      .orderBy(['runAt', 'id'])
      .limit(AT_ONCE_IN_A_LANE);
    for (const job of due) {
      const runnable = byKind.get(job.kind);
      if (!runnable || !hasRoom(runnable)) continue;
      const lease = await takeJob(app, job);
      if (!lease) continue;
      const work = run(job, runnable, lease)
        .catch((error: unknown) => app.log.error({ err: error }, 'job not recorded'))
        .finally(() => running.delete(lease));
      running.set(lease, { lane: laneOf(runnable), work });
    }
    return due.length > 0;
  }

  async function renewAndStart(): Promise<boolean> {
    for (const lease of running.keys()) await lease.renewIfDue();
    return state === 'working' && startDue();
  }

  function poll() {
    polling = untilItWorks(renewAndStart()).then((busy) => {
      if (state !== 'stopped') timer = setTimeout(poll, busy ? 10 : POLL_MS);
    });
  }

  return {
    start: poll,
    /** Runs jobs until none is due. */
    async drain() {
      while ((await startDue()) || running.size > 0) await allRunning();
    },
    /** Takes no more jobs, and renews the leases of running ones until they are done. */
    async stop() {
      state = 'stopping';
      await polling;
      await allRunning();
      state = 'stopped';
      clearTimeout(timer);
      await polling;
    },
  };
}
