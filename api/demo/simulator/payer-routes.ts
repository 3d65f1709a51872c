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
import { PAYMENT_FAULTS, type ChooseFault, type Fault } from './faults.ts';
import type { Ledger, Order } from './ledger.ts';
import { orderWebhook } from './messages.ts';
import type { Outbox } from './outbox.ts';

const EXCESS_PAISE = 150;

const outcomeForm = object({
  outcome: string()
    .required()
    .oneOf(['success', 'failure', 'pending'] as const),
  fault: string().oneOf(['', ...PAYMENT_FAULTS] as const),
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
export function payerRoutes(ledger: Ledger, outbox: Outbox, choose: ChooseFault) {
  const router = new Router();

  async function succeed(order: Order, fault: Fault | undefined) {
    if (fault === 'lateSuccess') {
      ledger.attempt(order, 'FAILED');
      outbox.later(() => {
        ledger.confirmLate(order);
        return outbox.send(orderWebhook(order));
      });
    } else {
      ledger.attempt(
        order,
        'COMPLETED',
        order.amount + (fault === 'wrongAmount' ? EXCESS_PAISE : 0),
      );
    }
    await outbox.send(orderWebhook(order), fault);
  }

  async function fail(order: Order, fault: Fault | undefined) {
    ledger.attempt(order, 'FAILED');
    await outbox.send(orderWebhook(order), fault);
  }

  router.get('/pay/:id', (ctx) => {
    const order = ledger.find('orderId', ctx.params.id);
    showPage(ctx, order ? 200 : 404, order);
  });

  router.post('/pay/:id', koaBody({ onError: () => {} }), async (ctx) => {
    const order = ledger.find('orderId', ctx.params.id);
    if (!order) return showPage(ctx, 404, order);
    const form: unknown = ctx.request.body;
    if (!outcomeForm.isValidSync(form, { strict: true })) return showPage(ctx, 400, order);

    if (order.state === 'PENDING' && form.outcome !== 'pending') {
      const fault = form.fault || choose(PAYMENT_FAULTS, order.merchantOrderId);
      await (form.outcome === 'success' ? succeed : fail)(order, fault);
    } else {
      ledger.attempt(order, 'PENDING');
    }
    ctx.status = 303;
    ctx.redirect(order.returnUrl);
  });

  return router.routes();
}
