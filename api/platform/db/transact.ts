import { setTimeout as sleep } from 'node:timers/promises';
import type { Knex } from 'knex';
import type { Scope, Tx } from '../services.ts';
import { isContention } from './dialect.ts';

const ATTEMPTS = 6;

type Step = (outermost: Knex.Transaction) => Promise<void>;

/** A savepoint shares the list of the transaction that it is in. */
const lastSteps = new WeakMap<Knex, Step[]>();

/** Runs `step` after all the work of the outermost transaction, for a lock that must be brief. */
export function beforeCommit(db: Knex.Transaction, step: Step): void {
  const steps = lastSteps.get(db);
  if (!steps) throw new Error('Begin the transaction with `transact`.');
  steps.push(step);
}

async function runOnce<T>({ db, config, vault, tables, now }: Scope, work: (tx: Tx) => Promise<T>) {
  let cause: unknown;
  try {
    return await db.transaction(async (tx) => {
      try {
        const steps = lastSteps.get(db) ?? [];
        lastSteps.set(tx, steps);
        const result = await work({ db: tx, config, vault, tables, now });
        if (!db.isTransaction) for (const step of steps) await step(tx);
        return result;
      } catch (error) {
        // If it never began, the reason for that is the cause.
        if (!tx.isCompleted()) cause = error;
        throw error;
      }
    });
  } catch (error) {
    // A full disk or a lost connection fails the rollback too, and knex reports only that.
    throw cause ?? error;
  }
}

/** Runs `work` in a transaction, and again if it loses a deadlock: so it may touch only `tx`. */
export async function transact<T>(scope: Scope, work: (tx: Tx) => Promise<T>): Promise<T> {
  // Inside another it is a savepoint. A deadlock ends them both, so only the outer one runs again.
  if (scope.db.isTransaction) return runOnce(scope, work);
  for (let attempt = 1; ; attempt++) {
    try {
      return await runOnce(scope, work);
    } catch (error) {
      if (attempt === ATTEMPTS || !isContention(error)) throw error;
      await sleep(Math.random() * 10 * 2 ** attempt);
    }
  }
}
