import type { Input } from '#shared/contracts/table.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Services, Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { retract } from '../notifications/store.ts';
import { paiseTaken, rupees } from './amounts.ts';
import { unlessUnavailable } from './gateway.ts';
import type { Payment } from './model.ts';
import { Refund } from './refund-model.ts';
import { endRefund, lockPayment, sendRefund, watchRefund } from './settle-refund.ts';

type Request = Input<'/admin/payments/refund'>;

/** Longer than the first try can take, so that the job never sends alongside it. */
const FIRST_CHECK_AFTER = 2 * MINUTE;

const currentRefund = ({ db }: Tx, orderId: string) =>
  Refund.query(db).findOne({ standsFor: orderId });

async function clearFlag(tx: Tx, payment: Payment) {
  await payment.$query(tx.db).patch({ flaggedAt: null });
  await retract(tx, { id: payment.memberId }, { kind: 'paidNotDue', topic: payment.orderId });
}

async function storeRefund(tx: Tx, by: Staff, { orderId, reason, byHand, note }: Request) {
  const { payment } = await lockPayment(tx, orderId);
  if (payment.state === 'CANCELLED') throw new ApiError('PAYMENT_CANCELLED');
  if (payment.completedAt === null || payment.method === 'free') {
    throw new ApiError('PAYMENT_NOT_RECEIVED');
  }
  const existing = await currentRefund(tx, orderId);
  if (existing) {
    const isStuck = existing.state === 'PENDING' && payment.flaggedAt !== null;
    if (!isStuck || !byHand) throw new ApiError('ALREADY_REFUNDED');
    await endRefund(tx, existing, 'FAILED');
  }
  const channel = byHand || payment.method !== 'phonepe' ? 'byHand' : 'phonepe';
  if (channel === 'phonepe' && !tx.config.gateway) throw new ApiError('PAYMENTS_UNAVAILABLE');

  const refund = await Refund.query(tx.db).insert({
    refundId: `RF_${newPublicId()}`,
    orderId,
    standsFor: orderId,
    amountPaise: paiseTaken(payment),
    reason,
    channel,
    state: 'PENDING',
    staffId: by.id,
    createdAt: tx.now(),
  });
  await clearFlag(tx, payment);
  const amount = rupees(refund.amountPaise);
  const detail = { amount, subject: orderId, reason, note: note ?? undefined };
  await recordEvent(tx, by, 'refundOrdered', { id: payment.memberId }, detail);

  if (channel === 'byHand') await endRefund(tx, refund, 'COMPLETED');
  else await watchRefund.enqueue(tx, { id: refund.id }, { delay: FIRST_CHECK_AFTER });
  return refund;
}

/** Once stored, a refund goes ahead even if the gateway is down or this server stops. */
export async function startRefund(app: Services, by: Staff, request: Request): Promise<void> {
  const refund = await transact(app, (tx) => storeRefund(tx, by, request));
  if (refund.channel === 'phonepe') await sendRefund(app, refund).catch(unlessUnavailable);
}

/** Clears a payment's flag without refunding it. */
export async function keepPayment(tx: Tx, by: Staff, orderId: string): Promise<void> {
  const { payment } = await lockPayment(tx, orderId);
  if (payment.flaggedAt === null) return;
  if (await currentRefund(tx, orderId)) throw new ApiError('ALREADY_REFUNDED');
  if (payment.state !== 'COMPLETED') throw new ApiError('PAYMENT_MUST_GO_BACK');
  await clearFlag(tx, payment);
  await recordEvent(tx, by, 'paymentKept', { id: payment.memberId }, { subject: orderId });
}
