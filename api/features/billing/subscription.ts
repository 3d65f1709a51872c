import { addYears, DAY, MINUTE } from '#shared/domain/calendar.ts';
import { formatRupees } from '#shared/domain/format.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { isPaid } from '../members/standing.ts';
import { changeMember } from '../members/store.ts';
import { retract } from '../notifications/store.ts';
import { tell } from '../notifications/tell.ts';
import { rupees, type Payment } from './model.ts';
import { issueReceipt } from './receipts.ts';

/** What a completed payment brings: a year, a receipt, and a letter that tells of both. */
export async function fulfil(tx: Tx, member: Member, payment: Payment): Promise<void> {
  const now = tx.now();
  const paidUntil = addYears(Math.max(now, member.paidUntil ?? now), 1);
  const paidSince = isPaid(member, now) ? member.paidSince : now;
  await changeMember(tx, member, { paidSince, paidUntil });
  await retract(tx, member, { kind: 'renewalDue' });
  await retract(tx, member, { kind: 'membershipEnded' });
  await tell(tx, member, {
    kind: 'paid',
    amount: formatRupees(rupees(payment.amountPaise)),
    orderId: payment.orderId,
    receipt: await issueReceipt(tx, payment, member),
  });
}

/**
 * Where the membership ends once this payment has gone back: a year sooner, but not in the past.
 * `null` if that changes nothing, because the payment bought no part of a running subscription.
 */
export function endWithout(member: Member, payment: Payment, now: number): number | null {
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
