import type { Scope, Services, Tx } from '../services.ts';
import { JobRow, payloadPurpose } from './model.ts';

/** A job that answers `{ againIn }` runs again after that many milliseconds. */
type Outcome = { againIn: number } | void;

/** Jobs wait only for others in their lane, so a service that hangs holds up no other's work. */
export type Lane =
  'mail' | 'gateway' | 'smsCodes' | 'smsNews' | 'push' | 'storage' | 'drafts' | 'database';

/** Trying again cannot help, so the job is given up on at once. An owner can still retry it. */
export class PermanentFailure extends Error {}

/** One run of a job. `attempts` counts it, and any before it that failed or were cut short. */
export type Attempt = Pick<JobRow, 'id' | 'attempts'>;

export interface Runnable {
  kind: string;
  /** The service that it waits on. By default, only the database. */
  lane?: Lane;
  /** Must be safe to run twice. */
  run: (app: Services, payload: never, attempt: Attempt) => Promise<Outcome>;
  /** A routine is always in the table, and never given up on. */
  routine?: true;
}

export interface Schedule {
  delay?: number;
  /** Lets `cancelJob` take the job back while it waits. */
  name?: string;
}

export const inLane = (lane: Lane, runnables: Runnable[]): Runnable[] =>
  runnables.map((runnable) => ({ ...runnable, lane }));

export async function enqueue(scope: Scope, kind: string, payload: unknown, when: Schedule = {}) {
  const row = {
    kind,
    name: when.name ?? null,
    payload: scope.vault.sealText(JSON.stringify(payload), payloadPurpose(kind)),
    runAt: scope.now() + (when.delay ?? 0),
  };
  await JobRow.query(scope.db).insert(row).onConflict('name').merge(['kind']);
}

export function defineJob<Payload>(
  kind: string,
  run: (app: Services, payload: Payload, attempt: Attempt) => Promise<Outcome>,
) {
  return {
    kind,
    run,
    /** Pass the transaction of the change that calls for the job, so that they commit together. */
    enqueue: (scope: Scope, payload: Payload, when?: Schedule) =>
      enqueue(scope, kind, payload, when),
  };
}

/**
 * Ends a running job in the transaction of its last writes, so that they happen once. Returns false
 * if another server has taken the job since.
 */
export async function finishEarly({ db }: Tx, { id, attempts }: Attempt): Promise<boolean> {
  return (await JobRow.query(db).delete().where({ id, attempts })) > 0;
}

/** Drops a named job that no server has started. Returns whether there was one. */
export async function cancelJob({ db }: Scope, name: string): Promise<boolean> {
  return (await JobRow.query(db).delete().where({ name, attempts: 0 })) > 0;
}

/** Makes a routine due now, unless it is running or waiting to be tried again. */
export async function hastenRoutine({ db, now }: Scope, { kind }: Runnable): Promise<void> {
  await JobRow.query(db)
    .where({ name: kind, attempts: 0 })
    .where('runAt', '>', now())
    .patch({ runAt: now() });
}
