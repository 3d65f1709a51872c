import { setTimeout as sleep } from 'node:timers/promises';
import type { Middleware } from 'koa';
import { koaBody } from 'koa-body';
import type { Language } from '#shared/domain/languages.ts';
import { escapeMarkup } from '#api/platform/escape-markup.ts';
import { languageOf } from '#api/platform/http/language.ts';
import type { Scope } from '#api/platform/services.ts';
import { textsIn } from '#api/platform/texts.ts';
import { SmsRow } from '#api/features/sms/model.ts';
import { demoPage } from '../mailbox-page.ts';
import { SMS_TROUBLES, type SmsSimulator } from './simulator.ts';

const PATH = '/dev/sms';
const LONGEST_WAIT = 3000;

function inboxPage({ received, trouble }: SmsSimulator, language: Language): string {
  const t = textsIn(language);
  const options = (['none', ...SMS_TROUBLES] as const).map(
    (each) =>
      `<option value="${each}"${each === trouble() ? ' selected' : ''}>${t(`api-sms:inbox.troubles.${each}`)}</option>`,
  );
  const articles = received.map(
    ({ to, text }) => `<article><b>${escapeMarkup(to)}</b><p>${escapeMarkup(text)}</p></article>`,
  );
  return demoPage(
    language,
    t('api-sms:inbox.title'),
    `<p>${t('api-sms:inbox.lead')}</p>
<form method="post"><label>${t('api-sms:inbox.trouble')} <select name="trouble">${options.join('')}</select></label>
<button>${t('api-sms:inbox.apply')}</button></form>
${articles.join('\n') || `<article>${t('api-mail:mailbox.empty')}</article>`}`,
  );
}

/** Lets a program read a code straight after asking for it, though a job sends it. */
export function waitForQueuedCodes({ db, now }: Scope): Middleware {
  const isOnItsWay = () =>
    SmsRow.query(db)
      .findOne({ template: 'code', failure: null })
      .whereIn('state', ['waiting', 'submitting'])
      .where('at', '>', now() - LONGEST_WAIT);
  return async (ctx, next) => {
    const until = now() + LONGEST_WAIT;
    if (ctx.path === PATH) while (now() < until && (await isOnItsWay())) await sleep(20);
    await next();
  };
}

/** Shows what the simulator has delivered, and takes the form field `trouble`. */
export function serveSmsInbox(simulator: SmsSimulator): Middleware {
  const readForm = koaBody();
  return async (ctx, next) => {
    if (ctx.path !== PATH) return next() as Promise<void>;
    if (ctx.method === 'POST') {
      await readForm(ctx, () => Promise.resolve());
      const form = ctx.request.body as { trouble?: unknown } | undefined;
      simulator.misbehave(SMS_TROUBLES.find((each) => each === form?.trouble) ?? null);
      ctx.status = 303;
      return ctx.redirect(PATH);
    }
    ctx.set({ 'Cache-Control': 'no-store', 'X-Robots-Tag': 'noindex' });
    const asJson = ctx.accepts('html', 'json') === 'json';
    ctx.body = asJson ? simulator.received : inboxPage(simulator, languageOf(ctx));
  };
}
