import { statfs } from 'node:fs/promises';
import type { Config } from './config/config.ts';
import { newPublicId } from './crypto/tokens.ts';
import { isDatabaseFull } from './db/dialect.ts';
import { probeWithTimeout } from './db/probe-with-timeout.ts';
import { writeStored } from './db/stored-settings.ts';
import { oncePer } from './once-per.ts';
import { errorCode } from './operator-error.ts';
import type { Scope } from './services.ts';

const FULL = new Set(['ENOSPC', 'EDQUOT', 'EFBIG', 'STORE_FULL']);
/** For how long the result of a failed write, or of a trial write, is trusted. */
const FRESH_MS = 5000;
/** Less than one upload needs. */
const LEAST_FREE_BYTES = 1e6;

interface Seen {
  refusedAt: number;
  trial?: { at: number; outcome: Promise<boolean> };
}

const seenBy = oncePer((_server: Config): Seen => ({ refusedAt: -Infinity }));

export const isOutOfSpace = (error: unknown) =>
  FULL.has(errorCode(error) ?? '') || isDatabaseFull(error);

/** Returns whether `error` is for lack of space, and remembers it if so. */
export function noteIfFull({ config, now }: Scope, error: unknown): boolean {
  if (!isOutOfSpace(error)) return false;
  seenBy(config).refusedAt = now();
  return true;
}

export const NOT_WRITTEN = Symbol('not written');

/**
 * For a write that is a side effect of a read, such as a time last seen: a full disk must not stop
 * the read. Never for an audit event or a count of guesses, without which the call has to fail.
 */
export async function unlessFull<T>(scope: Scope, write: PromiseLike<T>) {
  try {
    return await write;
  } catch (error) {
    if (noteIfFull(scope, error)) return NOT_WRITTEN;
    throw error;
  }
}

async function tryWriting(scope: Scope): Promise<boolean> {
  const { db, config } = scope;
  if (!config.databaseUrl || !config.s3) {
    const { bavail, bsize } = await statfs(config.dataDir);
    if (bavail * bsize < LEAST_FREE_BYTES) return false;
  }
  return (await unlessFull(scope, writeStored(db, 'trialWrite', newPublicId()))) !== NOT_WRITTEN;
}

/** `undefined` if the database does not say. Anyone can ask, so it writes only now and then. */
export async function hasRoom(scope: Scope): Promise<boolean | undefined> {
  const seen = seenBy(scope.config);
  if (scope.now() - seen.refusedAt < FRESH_MS) return false;
  if (!seen.trial || scope.now() - seen.trial.at >= FRESH_MS) {
    // MySQL may wait for room instead of refusing, and a second trial would only wait behind this.
    const trial = { at: Infinity, outcome: tryWriting(scope) };
    trial.outcome.then(
      () => (trial.at = scope.now()),
      () => (trial.at = -Infinity),
    );
    seen.trial = trial;
  }
  return probeWithTimeout(seen.trial.outcome);
}
