import { HOUR } from '#shared/domain/calendar.ts';
import { defineTable, type Table } from './db/table.ts';
import { ApiError } from './http/api-error.ts';
import { defineBatchedRoutine } from './jobs/batched-routine.ts';
import type { Scope } from './services.ts';

// Not a library: the counters must follow the injected clock and live in a migrated table.

export interface Limit {
  name: string;
  most: number;
  /** Milliseconds, counted from the first use. */
  per: number;
}

interface Counter {
  bucket: string;
  used: number;
  resetAt: number;
}

export type Subject = string | number;

const SWEPT_AT_ONCE = 2000;

export const Counter: Table<Counter> = defineTable('rate_limits', {
  key: ['bucket'],
  aboutMembers: false,
});

/** Hashed, because subjects are phone numbers, e-mail addresses and network addresses. */
const bucketOf = ({ vault }: Scope, limit: Limit, subject: Subject) =>
  vault.digest(`${limit.name} ${subject}`).slice(0, 32);

/** Adds to a counter, starting it afresh if its time is up. */
export async function addUses(scope: Scope, limit: Limit, subject: Subject, uses: number) {
  const now = scope.now();
  const bucket = bucketOf(scope, limit, subject);
  const resetAt = now + limit.per;
  // Searches come through here, so it goes past the model.
  const counters = () => Counter.knexTable(scope.db);
  await counters()
    .insert({ bucket, used: uses, resetAt })
    .onConflict('bucket')
    .merge({
      // `used` first: MySQL lets each assignment see the ones before it.
      used: scope.db.raw('case when resetAt <= ? then ? else used + ? end', [now, uses, uses]),
      resetAt: scope.db.raw('case when resetAt <= ? then ? else resetAt end', [now, resetAt]),
    });
  return (await counters().where({ bucket }).first()) ?? { used: uses, resetAt };
}

/** Counts one use. Returns 0 if within the limit, else the milliseconds until one will be. */
export async function tryToSpend(scope: Scope, limit: Limit, subject: Subject): Promise<number> {
  const now = scope.now();
  const { used, resetAt } = await addUses(scope, limit, subject, 1);
  return used > limit.most ? resetAt - now : 0;
}

export async function spend(scope: Scope, limit: Limit, subject: Subject): Promise<void> {
  const wait = await tryToSpend(scope, limit, subject);
  if (wait > 0) throw new ApiError('RATE_LIMITED', { retryAfterMs: wait });
}

export async function undoSpend(scope: Scope, limit: Limit, subject: Subject): Promise<void> {
  const bucket = bucketOf(scope, limit, subject);
  await Counter.query(scope.db).where({ bucket }).where('used', '>', 0).decrement('used', 1);
}

export async function resetLimit(scope: Scope, limit: Limit, subject: Subject): Promise<void> {
  await Counter.query(scope.db)
    .where({ bucket: bucketOf(scope, limit, subject) })
    .delete();
}

export const sweepRateLimits = defineBatchedRoutine('rateLimits.sweep', HOUR, async (app) => {
  const expired = () => Counter.query(app.db).where('resetAt', '<=', app.now());
  const buckets = await expired().limit(SWEPT_AT_ONCE).pluck('bucket');
  await expired().whereIn('bucket', buckets).delete();
  return buckets.length === SWEPT_AT_ONCE;
});
