import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { found } from '#api/platform/http/api-error.ts';
import { defineJob } from '#api/platform/jobs/job.ts';
import type { PhonePe } from '#api/platform/phonepe/client.ts';
import type { Scope, Services, Tx } from '#api/platform/services.ts';
import { recordEvent } from '../audit/record.ts';
import { mayPay } from '../members/eligibility.ts';
import { lockMemberIfAny } from '../members/store.ts';
import { rupees } from './amounts.ts';
import { askGateway, unlessUnavailable } from './gateway.ts';
import { Payment } from './model.ts';
import { mayTake } from './plans/terms.ts';
import { fulfil } from './subscription.ts';

type OrderStatus = Awaited<ReturnType<PhonePe['orderStatus']>>;

/** A failed order can still turn out paid: banks confirm late. */
const UNSETTLED = ['PENDING', 'FAILED'];

const KEEP_WATCHING_FAILED = 3 * DAY;

/** Orders that may yet bring money, or have brought some that has not gone back. */
export const paidOrPayableOrders = ({ db, now }: Scope) =>
  Payment.query(db)
    .whereNull('refundedAt')
    .where((either) => {
      either.whereNot({ state: 'FAILED' });
      either.orWhere((watched) => {
        watched.whereNotNull('checkoutUrl').where('createdAt', '>', now() - KEEP_WATCHING_FAILED);
      });
    });

const transactionIdOf = (status: OrderStatus) => status?.transactionId?.slice(0, 100) ?? null;

async function recordCompletion(tx: Tx, payment: Payment, status: NonNullable<OrderStatus>) {
  const member = await lockMemberIfAny(tx, { id: payment.memberId });
  const rightAmount = status.amountPaise === payment.amountPaise;
  const stateIfRight = member ? 'COMPLETED' : 'UNCLAIMED';
  const expected =
    member && rightAmount && mayPay(member, tx.now()) && mayTake(member, payment.plan);
  const first = await Payment.query(tx.db)
    .where({ id: payment.id })
    .whereIn('state', UNSETTLED)
    .patch({
      state: rightAmount ? stateIfRight : 'MISMATCH',
      completedAt: tx.now(),
      transactionId: transactionIdOf(status),
      openFor: null,
      mismatchPaise: rightAmount ? null : status.amountPaise,
      flaggedAt: expected ? null : tx.now(),
    });
  if (!first) return;
  const action = rightAmount ? 'paymentCompleted' : 'paymentMismatched';
  const detail = { amount: rupees(status.amountPaise), subject: payment.orderId };
  await recordEvent(tx, 'system', action, { id: payment.memberId }, detail);
  if (member && rightAmount) {
    await fulfil(tx, member, found(await Payment.query(tx.db).findById(payment.id)));
  }
}

export async function markFailed(app: Services, { id }: Payment): Promise<void> {
  await transact(app, async ({ db }) =>
    Payment.query(db).where({ id, state: 'PENDING' }).patch({ state: 'FAILED', openFor: null }),
  );
}

/** The one way to become paid: the gateway's own answer, with the amount that was asked. */
export async function settle(app: Services, payment: Payment): Promise<Payment> {
  if (!UNSETTLED.includes(payment.state)) return payment;
  const status = await askGateway(app, (gateway) => gateway.orderStatus(payment.orderId));
  if (status?.state === 'COMPLETED') {
    await transact(app, (tx) => recordCompletion(tx, payment, status));
  } else if (status ? status.state === 'FAILED' : payment.expiresAt <= app.now()) {
    await markFailed(app, payment);
  } else if (transactionIdOf(status) !== payment.transactionId) {
    await Payment.query(app.db)
      .where({ id: payment.id, state: 'PENDING' })
      .patch({ transactionId: transactionIdOf(status) });
  }
  return found(await Payment.query(app.db).findById(payment.id));
}

/** Settles an order whose payer never came back and whose webhook never arrived. */
export const watchPayment = defineJob<{ id: number }>('payment.watch', async (app, { id }) => {
  const stored = found(await Payment.query(app.db).findById(id));
  // A failing job is given up on in the end, and no outage may cost a member their payment.
  const payment = await settle(app, stored).catch(unlessUnavailable);
  const age = app.now() - stored.createdAt;
  if (!payment) return { againIn: age < HOUR ? MINUTE : HOUR };
  const mayTurnOutPaid = payment.state === 'FAILED' && payment.checkoutUrl !== null;
  if (mayTurnOutPaid && age < KEEP_WATCHING_FAILED) return { againIn: HOUR };
  if (payment.state !== 'PENDING') return undefined;
  if (age < 3 * MINUTE) return { againIn: 10_000 };
  return { againIn: age < HOUR ? MINUTE : HOUR };
});
