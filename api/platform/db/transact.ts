import { setTimeout as sleep } from 'node:timers/promises';
import type { Scope, Tx } from '../services.ts';
import { isContention } from './dialect.ts';

const ATTEMPTS = 6;

/** Runs `work` in a transaction, and again if it loses a deadlock: so it may touch only `tx`. */
export async function transact<T>(scope: Scope, work: (tx: Tx) => Promise<T>): Promise<T> {
  const { config, vault, now } = scope;
  for (let attempt = 1; ; attempt++) {
    try {
      return await scope.db.transaction((db) => work({ db, config, vault, now }));
    } catch (error) {
      if (attempt === ATTEMPTS || !isContention(error)) throw error;
      await sleep(Math.random() * 10 * 2 ** attempt);
    }
  }
}
