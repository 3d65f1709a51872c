import type { Config } from './config/config.ts';
import { transact } from './db/transact.ts';
import { ApiError } from './http/api-error.ts';
import { count, type Limit } from './rate-limit.ts';
import type { Scope } from './services.ts';

const BLOCK = 20;
const MOST_HELD = 20_000;

interface Block {
  left: number;
  resetAt: number;
}

const heldFor = new WeakMap<Config, Map<string, Block>>();

/**
 * For a generous limit on a cheap read, where writing the counter would cost more than the call.
 * A server takes uses from the shared counter a block at a time, so that all servers together still
 * allow no more than the limit. Those that another server holds may go unused.
 */
export async function spendInBlocks(scope: Scope, limit: Limit, subject: number): Promise<void> {
  const held = heldFor.get(scope.config) ?? new Map<string, Block>();
  heldFor.set(scope.config, held);
  const key = `${limit.name} ${subject}`;
  const now = scope.now();
  const block = held.get(key);
  if (block && block.left > 0 && block.resetAt > now) {
    block.left -= 1;
    return;
  }

  // In a transaction, so that the total read back holds no later caller's block.
  const { used, resetAt } = await transact(scope, (tx) => count(tx, limit, subject, BLOCK));
  const granted = Math.min(BLOCK, Math.max(0, limit.most - (used - BLOCK)));
  // Calls that came together have each asked for a block.
  const meanwhile = held.get(key);
  const left = granted + (meanwhile?.resetAt === resetAt ? meanwhile.left : 0);
  if (left === 0) throw new ApiError('RATE_LIMITED', { retryAfterMs: resetAt - now });

  if (held.size >= MOST_HELD) held.clear();
  held.set(key, { left: left - 1, resetAt });
}
