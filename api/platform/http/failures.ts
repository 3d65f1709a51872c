import type { Context, Middleware } from 'koa';
import { ERROR_STATUS, type Failure } from '#shared/contracts/errors.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { Log } from '../log.ts';
import { textsIn, type Texts } from '../texts.ts';
import { ApiError } from './api-error.ts';
import { languageOf } from './language.ts';
import { outageOf } from './outages.ts';

/** Staff get a text's `_staff` wording where it has one, since the usual one speaks to a member. */
function textsFor(reader: 'member' | 'staff', language: Language): Texts {
  const t = textsIn(language);
  if (reader === 'member') return t;
  const translate = t as (key: string, options: object) => string;
  return ((key: string, options?: object) =>
    translate(key, { ...options, context: reader })) as Texts;
}

export function describeRefusal(
  { code, particulars }: ApiError,
  language: Language,
  reader: 'member' | 'staff' = 'staff',
): Failure {
  const t = textsFor(reader, language);
  const { retryAfterMs = 0, values, message } = particulars;
  const replace = { minutes: Math.ceil(retryAfterMs / MINUTE), ...values };
  const fields = Object.entries(particulars.fields ?? {}).map(
    ([path, problem]) =>
      [path, typeof problem === 'string' ? t(`validation:${problem}`) : problem(t)] as const,
  );
  return {
    success: false,
    code,
    data: { message: message?.(t) ?? t(`api-errors:code.${code}`, { replace }) },
    ...(fields.length > 0 && { fields: Object.fromEntries(fields) }),
  };
}

function answer(ctx: Context, error: ApiError) {
  const { retryAfterMs } = error.particulars;
  if (retryAfterMs) ctx.set('Retry-After', String(Math.ceil(retryAfterMs / 1000)));
  ctx.status = ERROR_STATUS[error.code];
  ctx.type = 'json';
  const reader = /^\/api\/admin\//i.test(ctx.path) ? 'staff' : 'member';
  ctx.body = describeRefusal(error, languageOf(ctx), reader);
}

export function answerFailures(log: Log): Middleware {
  return async (ctx, next) => {
    try {
      await next();
    } catch (error) {
      // A client that is still sending a refused body only reads the answer once it has finished.
      ctx.req.resume();
      if (error instanceof ApiError) return answer(ctx, error);
      log.error({ requestId: ctx.response.get('X-Request-Id'), err: error }, 'request failed');
      answer(ctx, outageOf(error) ?? new ApiError('INTERNAL'));
    }
  };
}
