import type { Context } from 'koa';
import { DEFAULT_LANGUAGE, isLanguage, LANGUAGES } from '#shared/domain/languages.ts';

export function languageOf(ctx: Context) {
  const best = ctx.acceptsLanguages([...LANGUAGES]);
  return isLanguage(best) ? best : DEFAULT_LANGUAGE;
}
