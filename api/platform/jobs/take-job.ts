import { HOUR } from '#shared/domain/calendar.ts';
import { errorCode } from '../operator-error.ts';
import type { Scope } from '../services.ts';
import { PermanentFailure, type Runnable } from './job.ts';
import { JobRow } from './model.ts';

/** A job is due again this long after its lease was last renewed, as when its server dies. */
const LEASE = 15_000;
const RENEW_EVERY = LEASE / 3;
/** A job that has run for this long is taken to hang, and left for another try. */
const LONGEST_RUN = HOUR;
/** With the back-off below, about three days. */
const MOST_ATTEMPTS = 80;

const backOff = (attempts: number) => Math.min(5000 * 2 ** (attempts - 1), HOUR);

const isHopeless = (error: unknown, attempts: number) =>
  error instanceof PermanentFailure || attempts >= MOST_ATTEMPTS;

/** The code comes first, because a failed query's text can fill the rest. */
const causeOf = (error: unknown) =>
  [errorCode(error), String(error)].filter(Boolean).join(' ').slice(0, 250);

/** Leases a due job to this server. `undefined` if another was quicker. */
export async function takeJob({ db, now }: Scope, { id, runAt, attempts: earlier }: JobRow) {
  const attempts = earlier + 1;
  const takenAt = now();
  const taken = await JobRow.query(db)
    .where({ id, runAt })
    .patch({ runAt: takenAt + LEASE, attempts });
  if (!taken) return undefined;

  let renewedAt = takenAt;
  let isOver = false;
  let renewal: Promise<unknown> = Promise.resolve();
  // Matches nothing once the lease has lapsed and another server has the job.
  const whileOurs = (change: Partial<JobRow>) =>
    JobRow.query(db).where({ id, attempts }).patch(change).execute();

  const isHung = () => now() > takenAt + LONGEST_RUN;

  async function handBack(change: Partial<JobRow>) {
    isOver = true;
    await Promise.allSettled([renewal]);
    await whileOurs(change);
  }

  return {
    id,
    attempts,
    isHung,
    async renewIfDue() {
      const time = now();
      if (isOver || time < renewedAt + RENEW_EVERY || isHung()) return;
      await (renewal = whileOurs({ runAt: time + LEASE }));
      renewedAt = time;
    },
    async finish() {
      await JobRow.query(db).deleteById(id);
    },
    repeat: (wait: number) =>
      handBack({
        runAt: now() + wait,
        attempts: 0,
        failures: 0,
        lastError: null,
        lastErrorAt: null,
      }),
    fail: (error: unknown, { routine }: Runnable) =>
      handBack({
        runAt: now() + backOff(attempts),
        failures: attempts,
        lastError: causeOf(error),
        lastErrorAt: now(),
        failedAt: isHopeless(error, attempts) && !routine ? now() : null,
      }),
  };
}

export type Lease = NonNullable<Awaited<ReturnType<typeof takeJob>>>;
