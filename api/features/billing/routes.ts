import { dayInIndia, MINUTE } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { found } from '#api/platform/http/api-error.ts';
import { orderOfWebhook, refundOfWebhook } from '#api/platform/phonepe/webhook.ts';
import { spendInBlocks } from '#api/platform/rate-limit-blocks.ts';
import type { Limit } from '#api/platform/rate-limit.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Routes } from '../access/handlers.ts';
import { presentEnd } from '../members/present.ts';
import { findMember, withMember } from '../members/store.ts';
import { ledgerPage } from './ledger.ts';
import { Payment, paymentsOf, ReceiptRow } from './model.ts';
import { cancelPayment } from './office/cancel.ts';
import { cashSummary } from './office/cash-summary.ts';
import { recordOfficePayment } from './office/record.ts';
import { paymentPresenter, presentToOffice } from './present.ts';
import { Refund } from './refund-model.ts';
import { checkRefund } from './settle-refund.ts';
import { settle } from './settle.ts';
import { startPayment } from './start-payment.ts';
import { keepPayment, startRefund } from './start-refund.ts';

const STATUS_CHECKS: Limit = { name: 'paymentStatus', most: 120, per: MINUTE };

async function staffPayment(scope: Scope, orderId: string) {
  const [payment] = await presentToOffice(scope, await Payment.query(scope.db).where({ orderId }));
  return found(payment);
}

export const billingRoutes = {
  async '/user/makePayment'({ app, member, input }) {
    const { orderId, url } = await startPayment(app, member, input);
    return { orderId, instrumentResponse: { redirectInfo: { url } } };
  },

  async '/user/paymentStatus'({ app, member, input: { orderId } }) {
    await spendInBlocks(app, STATUS_CHECKS, member.id);
    const own = Payment.query(app.db).where({ memberId: member.id }).orderBy('id', 'desc');
    const order = orderId ? found(await own.findOne({ orderId })) : await own.first();
    const settled = order && (await settle(app, order));
    const payment = settled ? (await paymentPresenter(app, [settled]))(settled) : null;
    return { payment, ...presentEnd(found(await findMember(app, { id: member.id }))) };
  },

  '/user/payments': async ({ app, member }) => ({ payments: await paymentsOf(app, member) }),

  async '/user/receipt'({ app, member, input: { number } }) {
    return found(await ReceiptRow.query(app.db).findOne({ number, memberId: member.id })).content;
  },

  async '/payment/webhook'({ app, input }) {
    const orderId = orderOfWebhook(input);
    const order = orderId && (await Payment.query(app.db).findOne({ orderId }));
    if (order) await settle(app, order);

    const refundKey = refundOfWebhook(input);
    const refund =
      refundKey && (await Refund.query(app.db).findOne({ ...refundKey, state: 'PENDING' }));
    if (refund) await checkRefund(app, refund);
    return {};
  },

  '/admin/payments': ({ app, input }) => ledgerPage(app, input),

  async '/admin/payments/receipt'({ app, input }) {
    return found(await ReceiptRow.query(app.db).findById(input.number)).content;
  },

  async '/admin/payments/record'({ app, staff, input }) {
    const orderId = await withMember(app, { publicId: input.userId }, (tx, member) =>
      recordOfficePayment(tx, staff, member, input),
    );
    return staffPayment(app, orderId);
  },

  async '/admin/payments/cancel'({ app, staff, input }) {
    await transact(app, (tx) => cancelPayment(tx, staff, input));
    return staffPayment(app, input.orderId);
  },

  '/admin/payments/cashSummary': ({ app, staff, input }) =>
    cashSummary(app, staff, input.day ?? dayInIndia(app.now())),

  async '/admin/payments/refund'({ app, staff, input }) {
    await startRefund(app, staff, input);
    return staffPayment(app, input.orderId);
  },

  async '/admin/payments/keep'({ app, staff, input: { orderId } }) {
    await transact(app, (tx) => keepPayment(tx, staff, orderId));
    return staffPayment(app, orderId);
  },
} satisfies Routes;
