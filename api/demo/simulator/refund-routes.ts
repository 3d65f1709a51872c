import { Router } from '@koa/router';
import type { Context, Middleware } from 'koa';
import { number, object, string, type InferType } from 'yup';
import { MERCHANT_ORDER_ID } from '#api/platform/phonepe/protocol.ts';
import { bodyOf, refuse, unreliably } from './calls.ts';
import { REFUND_FAULTS, type ChooseFault } from './faults.ts';
import type { Ledger } from './ledger.ts';
import { refundWebhook } from './messages.ts';
import type { Outbox } from './outbox.ts';

const refundRequest = object({
  merchantRefundId: string().required().matches(MERCHANT_ORDER_ID),
  originalMerchantOrderId: string().required().matches(MERCHANT_ORDER_ID),
  amount: number().required().integer().min(100),
}).required();

export function refundRoutes(
  authorised: Middleware,
  ledger: Ledger,
  outbox: Outbox,
  choose: ChooseFault,
) {
  const router = new Router({ sensitive: true, strict: true });

  const refundWith = (id: string) =>
    ledger.refunds.find(({ merchantRefundId }) => merchantRefundId === id);

  // A refund id that it has seen is no reason by itself to refuse, since PhonePe does not promise that.
  function accept(ctx: Context, request: InferType<typeof refundRequest>) {
    const { merchantRefundId, originalMerchantOrderId, amount } = request;
    const fault = choose(REFUND_FAULTS, merchantRefundId);
    const isTooMuch = amount > ledger.refundable(originalMerchantOrderId);
    if (isTooMuch && refundWith(merchantRefundId)) {
      return refuse(ctx, 400, 'Refund ID Duplicated', 'This refund was sent before.');
    }
    if (fault === 'refundNotEligible') return refuse(ctx, 402, undefined, 'It is not eligible.');
    if (fault === 'lowBalance') return refuse(ctx, 400, 'BF_034', 'The balance is too low.');
    if (fault === 'refundRefused' || isTooMuch) {
      return refuse(ctx, 400, 'BAD_REQUEST', 'This much cannot be refunded for this order.');
    }
    const refund = ledger.addRefund({ merchantRefundId, originalMerchantOrderId, amount });
    ctx.body = { refundId: refund.refundId, amount, state: refund.state };

    function finish() {
      ledger.endRefund(refund, fault === 'refundFails' ? 'FAILED' : 'COMPLETED');
      return outbox.send(refundWebhook(refund), fault);
    }
    if (fault === 'slowRefund') outbox.later(finish);
    else void finish();
  }

  router.post('/payments/v2/refund', authorised, bodyOf('json'), (ctx) => {
    const request: unknown = ctx.request.body;
    if (!refundRequest.isValidSync(request, { strict: true })) {
      return refuse(ctx, 400, 'BAD_REQUEST', 'The refund request is not valid.');
    }
    return unreliably(ctx, choose, request.merchantRefundId, () => accept(ctx, request));
  });

  router.get('/payments/v2/refund/:id/status', authorised, (ctx) => {
    const { id = '' } = ctx.params;
    return unreliably(ctx, choose, id, () => {
      const refund = refundWith(id);
      if (refund) ctx.body = refund;
      else refuse(ctx, 404, undefined, 'There is no such refund.');
    });
  });

  return router.routes();
}
