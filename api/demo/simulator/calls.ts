import { once } from 'node:events';
import type { Context } from 'koa';
import { koaBody } from 'koa-body';
import { CALL_FAULTS, type ChooseFault } from './faults.ts';

export function refuse(ctx: Context, status: number, code: string | undefined, message: string) {
  ctx.status = status;
  ctx.body = { success: false, code, message };
}

/** Parses one kind of body. Any other kind, or a malformed one, is left for the schema to refuse. */
export const bodyOf = (kind: 'json' | 'urlencoded') =>
  koaBody({ json: false, urlencoded: false, text: false, [kind]: true, onError: () => {} });

/** Does the work of a call about `id` and answers it, unless a fault gets in the way of either. */
export async function unreliably(ctx: Context, choose: ChooseFault, id: string, work: () => void) {
  const fault = choose(CALL_FAULTS, id);
  if (!fault || fault.endsWith('Afterwards')) work();
  if (fault === 'unauthorised') refuse(ctx, 401, 'AUTHORIZATION_FAILED', 'The token was revoked.');
  if (fault?.startsWith('serverError')) refuse(ctx, 500, 'INTERNAL_SERVER_ERROR', 'Try again.');
  if (fault?.startsWith('hang') && !ctx.res.closed) await once(ctx.res, 'close');
}
