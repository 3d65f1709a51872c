import { addYears, DAY, MINUTE } from '#shared/domain/calendar.ts';
import { formatRupees } from '#shared/domain/format.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { isPaid } from '../members/eligibility.ts';
import { changeMember } from '../members/store.ts';
import { retract } from '../notifications/store.ts';
import { tell } from '../notifications/tell.ts';
import { rejectIneligible } from '../review/reject-ineligible.ts';
import { rupees } from './amounts.ts';
import { Payment } from './model.ts';
import { issueReceipt } from './receipts.ts';
import { Refund } from './refund-model.ts';

/** Up to version 0.3, a refund as not eligible left the member approved. */
async function rejectIfRefundedAsIneligible(tx: Tx, member: Member, { id }: Payment) {
  if (member.status !== 'ACTIVE') return member;
  const last = await Payment.query(tx.db)
    .where({ memberId: member.id, state: 'COMPLETED' })
    .whereNot({ id })
    .orderBy('id', 'desc')
    .first();
  if (!last?.refundedAt || last.refundedAt <= (member.approvedAt ?? 0)) return member;
  const refund = await Refund.query(tx.db).findOne({ standsFor: last.orderId });
  return refund?.reason === 'ineligible' ? rejectIneligible(tx, member, refund.staffId) : member;
}

/** What a completed payment brings: a year, a receipt, and a letter that tells of both. */
export async function fulfil(tx: Tx, payer: Member, payment: Payment): Promise<void> {
  const member = await rejectIfRefundedAsIneligible(tx, payer, payment);
  const now = tx.now();
  const paidUntil = addYears(Math.max(now, member.paidUntil ?? now), 1);
  const paidSince = isPaid(member, now) ? member.paidSince : now;
  await changeMember(tx, member, { paidSince, paidUntil });
  await retract(tx, member, { kind: 'renewalDue' });
  await retract(tx, member, { kind: 'membershipEnded' });
  const amount = formatRupees(rupees(payment.amountPaise));
  await tell(tx, member, {
    kind: 'paid',
    amount,
    orderId: payment.orderId,
    receipt: await issueReceipt(tx, payment, member),
  });
  if (payment.flaggedAt !== null) {
    await tell(tx, member, { kind: 'paidNotDue', topic: payment.orderId, detail: amount });
  }
}

/**
 * When the membership ends after this payment is refunded: a year sooner, but not in the past.
 * `null` if that changes nothing, because the payment bought no part of a running subscription.
 */
export function paidUntilAfterRefund(member: Member, payment: Payment, now: number): number | null {
  const { paidSince, paidUntil } = member;
  if (payment.state !== 'COMPLETED' || paidUntil === null || paidUntil <= now) return null;
  // A subscription starts a moment after its first payment is noted.
  const notedAt = Math.max(payment.createdAt, payment.completedAt ?? 0);
  if (notedAt + MINUTE < (paidSince ?? 0)) return null;
  const sooner = addYears(paidUntil, -1);
  // Around 29 February a year back is a day short of a year forward, and that day was not paid for.
  const beganIt = notedAt <= (paidSince ?? 0);
  return sooner <= now + (beganIt ? DAY : 0) ? now : sooner;
}
