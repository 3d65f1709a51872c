import { setTimeout as sleep } from 'node:timers/promises';
import type { Scope, Tx } from '../services.ts';
import { isContention } from './dialect.ts';

const ATTEMPTS = 6;

async function runOnce<T>({ db, config, vault, tables, now }: Scope, work: (tx: Tx) => Promise<T>) {
  let cause: unknown;
  try {
    return await db.transaction(async (tx) => {
      try {
        return await work({ db: tx, config, vault, tables, now });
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
