import type { Context } from 'koa';
import { koaBody } from 'koa-body';
import { ApiError } from './api-error.ts';

const MOST_LEVELS = 10;

const parse = koaBody({ jsonLimit: 100 * 1024, text: false, urlencoded: false });

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

/** No body at all reads as `{}`. */
export async function readJsonBody(ctx: Context): Promise<unknown> {
  if (!ctx.request.length && !ctx.get('Transfer-Encoding')) return {};
  if (!ctx.is('application/json')) throw new ApiError('UNSUPPORTED_BODY');
  try {
    await parse(ctx, () => Promise.resolve());
  } catch (error) {
    const tooLarge = error instanceof Error && 'status' in error && error.status === 413;
    throw new ApiError(tooLarge ? 'BODY_TOO_LARGE' : 'MALFORMED_BODY');
  }
  const body: unknown = ctx.request.body;
  if (Array.isArray(body)) throw new ApiError('MALFORMED_BODY');
  if (isDeeperThan(MOST_LEVELS, body)) throw new ApiError('BODY_TOO_DEEP');
  return body;
}
