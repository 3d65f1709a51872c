import type { Input } from '#shared/contracts/table.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { isPaid } from '#api/features/members/eligibility.ts';
import type { Member } from '#api/features/members/model.ts';
import { changeMember } from '#api/features/members/store.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { rupees } from '../amounts.ts';
import type { Payment } from '../model.ts';
import { markCancelled } from '../receipts.ts';
import { skipReminders } from '../reminders.ts';
import { lockPayment } from '../settle-refund.ts';
import { takeTimeBack } from '../take-time-back.ts';

/** A membership that the slip alone kept running goes back to its earlier end, or to none. */
async function undoMembership(tx: Tx, before: Member, payment: Payment) {
  const member = await takeTimeBack(tx, before, payment);
  if (!member || isPaid(member, tx.now()) || !payment.added) return;
  const { after } = payment.added;
  if (after !== null && after < tx.now()) {
    await changeMember(tx, member, { paidUntil: after });
    await skipReminders(tx, member.id, after);
  } else if (after === null && member.status !== 'ACTIVE') {
    // An approved member's listing needs an end, so theirs stays at today.
    await changeMember(tx, member, { paidSince: null, paidUntil: null });
  }
}

/** Treats an entry as never made. Does nothing if it is already cancelled. */
export async function cancelPayment(
  tx: Tx,
  by: Staff,
  { orderId, reason }: Input<'/admin/payments/cancel'>,
): Promise<void> {
  const { member, payment } = await lockPayment(tx, orderId);
  if (payment.state === 'CANCELLED') return;
  if (payment.method === 'phonepe') throw new ApiError('NOT_CANCELLABLE');
  if (payment.refundedAt !== null) throw new ApiError('ALREADY_REFUNDED');

  if (member) {
    await undoMembership(tx, member, payment);
    await tell(tx, member, { kind: 'paymentCancelled', orderId });
  }
  await payment.$query(tx.db).patch({ state: 'CANCELLED' });
  if (payment.receiptNumber) await markCancelled(tx, payment.receiptNumber);
  const detail = { amount: rupees(payment.amountPaise), subject: orderId, note: reason };
  await recordEvent(tx, by, 'paymentCancelled', { id: payment.memberId }, detail);
}
