import { randomUUID } from 'node:crypto';
import type { Context, Middleware } from 'koa';
import type { Log } from '../log.ts';

/** One line a request. Never the query, headers or body: tokens and people's details are there. */
export function logRequests(log: Log, count?: (ctx: Context, ms: number) => void): Middleware {
  return async (ctx, next) => {
    const requestId = randomUUID();
    const startedAt = performance.now();
    ctx.set('X-Request-Id', requestId);
    await next();
    const took = performance.now() - startedAt;
    count?.(ctx, took);
    const ms = Math.round(took);
    log.info({ requestId, method: ctx.method, path: ctx.path, status: ctx.status, ms }, 'request');
  };
}
