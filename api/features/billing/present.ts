import type { PaymentRecord, StaffPayment } from '#shared/contracts/records/payment.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { memberLinks } from '../members/present.ts';
import { rupees } from './amounts.ts';
import type { Payment } from './model.ts';
import { planBought } from './plans/terms.ts';
import { Refund } from './refund-model.ts';

const presentRefund = (refund: Refund) => ({
  state: refund.state,
  amount: rupees(refund.amountPaise),
  reason: refund.reason,
  channel: refund.channel,
  createdAt: isoInstant(refund.createdAt),
  completedAt: isoInstant(refund.completedAt),
  receiptNumber: refund.receiptNumber,
});

/** Looks these payments' refunds up at once, and gives the function that presents each payment. */
export async function paymentPresenter({ db }: Scope, payments: Payment[]) {
  const received = payments.flatMap(({ orderId, completedAt }) => (completedAt ? orderId : []));
  const refunds = await Refund.query(db).whereIn('orderId', received).orderBy('id');
  const latest = new Map(refunds.map((refund) => [refund.orderId, presentRefund(refund)]));
  return (payment: Payment): PaymentRecord => ({
    orderId: payment.orderId,
    state: payment.state,
    amount: rupees(payment.amountPaise),
    amountTaken: payment.mismatchPaise === null ? null : rupees(payment.mismatchPaise),
    method: payment.method,
    ...planBought(payment.plan),
    createdAt: isoInstant(payment.createdAt),
    completedAt: isoInstant(payment.completedAt),
    receiptNumber: payment.receiptNumber,
    notDue:
      payment.state === 'COMPLETED' && payment.flaggedAt !== null && !latest.has(payment.orderId),
    refund: latest.get(payment.orderId) ?? null,
  });
}

export async function presentToOffice(scope: Scope, payments: Payment[]): Promise<StaffPayment[]> {
  const present = await paymentPresenter(scope, payments);
  const linkTo = await memberLinks(scope, payments);
  return payments.map((payment) => ({
    ...present(payment),
    transactionId: payment.transactionId,
    member: linkTo(payment.memberId),
    flagged: payment.flaggedAt !== null,
  }));
}
