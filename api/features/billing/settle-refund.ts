import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { transact } from '#api/platform/db/transact.ts';
import { found } from '#api/platform/http/api-error.ts';
import { defineJob } from '#api/platform/jobs/job.ts';
import type { Scope, Services, Tx } from '#api/platform/services.ts';
import { recordEvent } from '../audit/record.ts';
import type { Member } from '../members/model.ts';
import { lockMemberIfAny } from '../members/store.ts';
import { tell } from '../notifications/tell.ts';
import { rejectIneligible } from '../review/reject-ineligible.ts';
import { rupees } from './amounts.ts';
import { askGateway, unlessUnavailable } from './gateway.ts';
import { Payment } from './model.ts';
import { issueReversal } from './receipts.ts';
import { Refund } from './refund-model.ts';
import { takeTimeBack } from './take-time-back.ts';

/** Locks the member and then the payment. Settling uses the same order, which avoids deadlocks. */
export async function lockPayment(tx: Tx, orderId: string) {
  const { id, memberId } = found(await Payment.query(tx.db).findOne({ orderId }));
  const member = await lockMemberIfAny(tx, { id: memberId });
  return { member, payment: found(await Payment.query(tx.db).findById(id).forUpdate()) };
}

async function shortenAndTell(tx: Tx, member: Member, payment: Payment, refund: Refund) {
  const shortened = await takeTimeBack(tx, member, payment);
  await tell(tx, member, {
    kind: 'refunded',
    topic: refund.refundId,
    detail: formatRupees(rupees(refund.amountPaise)),
    orderId: payment.orderId,
    tookYearBack: shortened !== undefined,
  });
}

/** Records how a refund ended. Does nothing if another request has already done so. */
export async function endRefund(
  tx: Tx,
  refund: Refund,
  state: 'COMPLETED' | 'FAILED',
  note?: string,
) {
  const { member, payment } = await lockPayment(tx, refund.orderId);
  const now = tx.now();
  const row = () => Refund.query(tx.db).where({ id: refund.id });
  const ending = state === 'FAILED' ? { standsFor: null } : { completedAt: now };
  const first = await row()
    .where({ state: 'PENDING' })
    .patch({ state, ...ending });
  if (!first) return;

  const action = state === 'FAILED' ? 'refundFailed' : 'refundCompleted';
  const detail = { amount: rupees(refund.amountPaise), subject: payment.orderId, note };
  await recordEvent(tx, 'system', action, { id: payment.memberId }, detail);
  await payment
    .$query(tx.db)
    .patch(state === 'FAILED' ? { flaggedAt: now } : { refundedAt: now, flaggedAt: null });
  if (state === 'FAILED') return;

  if (member) {
    const isIneligible = refund.reason === 'ineligible';
    const judged = isIneligible ? await rejectIneligible(tx, member, refund.staffId) : member;
    await shortenAndTell(tx, judged, payment, refund);
  }
  if (payment.state === 'COMPLETED') {
    await row().patch({ receiptNumber: await issueReversal(tx, payment, refund.reason) });
  }
}

/** Acts on what the gateway says of a refund. Returns that, or `null` if it knows of none. */
export async function checkRefund(app: Services, refund: Refund) {
  const state = await askGateway(app, (gateway) => gateway.refundStatus(refund.refundId));
  if (state && state !== 'PENDING') await transact(app, (tx) => endRefund(tx, refund, state));
  return state;
}

/** Returns what the gateway then says of it. */
export async function sendRefund(app: Services, refund: Refund) {
  const { refusal } = await askGateway(app, (gateway) =>
    gateway.refund({
      merchantRefundId: refund.refundId,
      merchantOrderId: refund.orderId,
      amountPaise: refund.amountPaise,
    }),
  );
  if (refusal) app.log.warn({ refund: refund.refundId, refusal }, 'refund refused');
  // It may have been refused because an earlier try, whose answer was lost, went through.
  const state = await checkRefund(app, refund);
  if (refusal && state === null) {
    await transact(app, (tx) => endRefund(tx, refund, 'FAILED', `PhonePe: ${refusal}`));
  }
  return state;
}

const stillPending = ({ db }: Scope, id: number) =>
  Refund.query(db).findOne({ id, state: 'PENDING' });

/** It stays pending, since it may yet go through, but an owner has to look. */
async function flagWhileStuck(tx: Tx, refund: Refund, stuck: boolean) {
  const { payment } = await lockPayment(tx, refund.orderId);
  const flagged = payment.flaggedAt !== null;
  if (flagged === stuck || !(await stillPending(tx, refund.id))) return;
  await payment.$query(tx.db).patch({ flaggedAt: stuck ? tx.now() : null });
  const detail = { amount: rupees(refund.amountPaise), subject: payment.orderId };
  if (stuck) await recordEvent(tx, 'system', 'refundStuck', { id: payment.memberId }, detail);
}

/** Polls a refund until it ends, through any outage. It is resent only if it never arrived. */
export const watchRefund = defineJob<{ id: number }>('refund.watch', async (app, { id }) => {
  const refund = await stillPending(app, id);
  if (!refund) return undefined;
  let state = await checkRefund(app, refund).catch(unlessUnavailable);
  // An owner may have paid it by hand while the gateway was being asked.
  if (state === null && (await stillPending(app, id))) {
    state = await sendRefund(app, refund).catch(unlessUnavailable);
  }
  if (!(await stillPending(app, id))) return undefined;
  if (app.now() - refund.createdAt < HOUR) return { againIn: MINUTE };
  await transact(app, (tx) => flagWhileStuck(tx, refund, state !== 'PENDING'));
  return { againIn: HOUR };
});
