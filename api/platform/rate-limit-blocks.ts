import type { Config } from './config/config.ts';
import { NOT_WRITTEN, unlessFull } from './full-disk.ts';
import { ApiError } from './http/api-error.ts';
import { oncePer } from './once-per.ts';
import { addUses, type Limit, type Subject } from './rate-limit.ts';
import type { Scope } from './services.ts';

const BLOCK = 20;
const MOST_KEPT = 50_000;

interface Uses {
  unreported: number;
  /** What the shared counter had left, when this server last heard. */
  left: number;
  resetAt: number;
}

const keptFor = oncePer((_server: Config) => new Map<string, Uses>());

function usesOf({ config, now }: Scope, limit: Limit, subject: Subject): Uses {
  const kept = keptFor(config);
  const key = `${limit.name} ${subject}`;
  const known = kept.get(key);
  if (known && known.resetAt > now()) return known;

  const fresh = { unreported: 0, left: limit.most, resetAt: now() + limit.per };
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, fresh);
  return fresh;
}

/**
 * For a generous limit on a cheap read, where writing the counter would cost more than the call.
 * A server adds to the shared counter once in each BLOCK of uses, so ordinary use writes nothing,
 * and each server beyond the first can let up to a block too many through. On a full disk
 * each server goes on counting alone.
 */
export async function spendInBlocks(scope: Scope, limit: Limit, subject: Subject): Promise<void> {
  const uses = usesOf(scope, limit, subject);
  if (uses.unreported >= uses.left) {
    throw new ApiError('RATE_LIMITED', { retryAfterMs: uses.resetAt - scope.now() });
  }
  uses.unreported += 1;
  if (uses.unreported < BLOCK) return;

  uses.unreported = 0;
  uses.left -= BLOCK;
  const shared = await unlessFull(scope, addUses(scope, limit, subject, BLOCK));
  if (shared === NOT_WRITTEN) return;
  uses.left = Math.min(uses.left, limit.most - shared.used);
  uses.resetAt = shared.resetAt;
}
