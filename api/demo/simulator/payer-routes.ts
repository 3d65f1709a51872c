import { Router } from '@koa/router';
import type { Context } from 'koa';
import { koaBody } from 'koa-body';
import { object, string } from 'yup';
import {
  DEFAULT_LANGUAGE,
  isLanguage,
  LANGUAGES,
  type Language,
} from '#shared/domain/languages.ts';
import { checkoutPage } from './checkout-page.ts';
import type { Ledger, Order } from './ledger.ts';
import { sendWebhook, type WebhookTarget } from './messages.ts';

const STATE_OF_OUTCOME = { success: 'COMPLETED', failure: 'FAILED', pending: 'PENDING' } as const;

const outcomeForm = object({
  outcome: string()
    .required()
    .oneOf(['success', 'failure', 'pending'] as const),
}).required();

export const checkoutPath = (order: Order) => `/pay/${order.orderId}`;

function languageOf(ctx: Context): Language {
  const wishes = [
    ctx.query.lang,
    ctx.cookies.get('sobat_lang'),
    ctx.acceptsLanguages(...LANGUAGES),
  ];
  return wishes.find(isLanguage) ?? DEFAULT_LANGUAGE;
}

function showPage(ctx: Context, status: number, order: Order | undefined) {
  ctx.status = status;
  ctx.set('Cache-Control', 'no-store');
  ctx.set(
    'Content-Security-Policy',
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
  );
  ctx.type = 'html';
  ctx.body = checkoutPage(languageOf(ctx), order);
}

/** The page that the payer sees, and its buttons. */
export function payerRoutes(ledger: Ledger, webhook: WebhookTarget) {
  const router = new Router();

  router.get('/pay/:id', (ctx) => {
    const order = ledger.find('orderId', ctx.params.id);
    showPage(ctx, order ? 200 : 404, order);
  });

  router.post('/pay/:id', koaBody({ onError: () => {} }), async (ctx) => {
    const order = ledger.find('orderId', ctx.params.id);
    if (!order) return showPage(ctx, 404, order);
    const form: unknown = ctx.request.body;
    if (!outcomeForm.isValidSync(form, { strict: true })) return showPage(ctx, 400, order);

    const hasEnded = ledger.attempt(order, STATE_OF_OUTCOME[form.outcome]);
    if (hasEnded) await sendWebhook(webhook, order);
    ctx.status = 303;
    ctx.redirect(order.returnUrl);
  });

  return router.routes();
}
