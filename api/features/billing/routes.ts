import { MINUTE } from '#shared/domain/calendar.ts';
import { isoInstant, pageOf } from '#api/platform/db/queries.ts';
import { found } from '#api/platform/http/api-error.ts';
import { orderOfWebhook } from '#api/platform/phonepe/webhook.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Routes } from '../access/handlers.ts';
import { memberLinks } from '../members/present.ts';
import { findMember } from '../members/store.ts';
import { Payment, rupees } from './model.ts';
import { incomeOf, paymentsIn } from './queries.ts';
import { settle } from './settle.ts';
import { startPayment } from './start-payment.ts';

const STATUS_CHECKS: Limit = { name: 'paymentStatus', most: 120, per: MINUTE };

const present = (payment: Payment) => ({
  orderId: payment.orderId,
  state: payment.state,
  amount: rupees(payment.amountPaise),
  createdAt: isoInstant(payment.createdAt),
  completedAt: isoInstant(payment.completedAt),
});

export const billingRoutes = {
  async '/user/makePayment'({ app, member }) {
    const { orderId, url } = await startPayment(app, member);
    return { orderId, instrumentResponse: { redirectInfo: { url } } };
  },

  async '/user/paymentStatus'({ app, member, input: { orderId } }) {
    await spend(app, STATUS_CHECKS, member.id);
    const own = Payment.query(app.db).where({ memberId: member.id }).orderBy('id', 'desc').limit(1);
    const order = orderId ? found(await own.findOne({ orderId })) : await own.first();
    const payment = order ? present(await settle(app, order)) : null;
    const { paidUntil } = found(await findMember(app, { id: member.id }));
    return { payment, paidUntil: isoInstant(paidUntil) };
  },

  async '/payment/webhook'({ app, input }) {
    const orderId = orderOfWebhook(input);
    const order = orderId && (await Payment.query(app.db).findOne({ orderId }));
    if (order) await settle(app, order);
    return {};
  },

  async '/admin/payments'({ app, input }) {
    const { userId, orderId, state } = input;
    const payments = paymentsIn(app, input);
    if (userId) payments.where({ memberId: found(await findMember(app, { publicId: userId })).id });
    if (orderId)
      payments.where((ids) => void ids.where({ orderId }).orWhere({ transactionId: orderId }));
    if (state) payments.where({ state });

    const income = await incomeOf(payments);
    const { results, total } = await payments.orderBy('id', 'desc').page(...pageOf(input));
    const linkTo = await memberLinks(
      app,
      results.map((payment) => payment.memberId),
    );
    const rows = results.map((payment) => ({
      ...present(payment),
      transactionId: payment.transactionId,
      member: linkTo(payment.memberId),
    }));
    return { payments: rows, total, income };
  },
} satisfies Routes;
