import { addYears, DAY, MINUTE } from '#shared/domain/calendar.ts';
import type { Tx } from '#api/platform/services.ts';
import { setAside } from '../follow-ups/store.ts';
import type { Member } from '../members/model.ts';
import { changeMember } from '../members/store.ts';
import { Payment } from './model.ts';
import { skipReminders } from './reminders.ts';

/**
 * When the membership ends without this payment: sooner by its length, but not in the past. `null`
 * if that changes nothing, because the payment bought no part of a running subscription.
 */
function endWithout({ paidSince, paidUntil }: Member, payment: Payment, now: number) {
  if (payment.state !== 'COMPLETED' || paidUntil === null || paidUntil <= now) return null;
  // A subscription starts a moment after its first payment is noted.
  const notedAt = Math.max(payment.createdAt, payment.completedAt ?? 0);
  if (notedAt + MINUTE < (paidSince ?? 0)) return null;
  if (payment.plan && payment.added) return Math.max(now, paidUntil - payment.added.ms);
  const sooner = addYears(paidUntil, -1);
  // Around 29 February a year back is a day short of a year forward, and that day was not paid for.
  const beganIt = notedAt <= (paidSince ?? 0);
  return sooner <= now + (beganIt ? DAY : 0) ? now : sooner;
}

async function planWithout({ db }: Tx, { id, memberId }: Payment) {
  const latest = await Payment.query(db)
    .where({ memberId, state: 'COMPLETED', refundedAt: null })
    .whereNot({ id })
    .orderBy('id', 'desc')
    .first();
  return latest?.plan ?? null;
}

/** For a refund or a cancelled slip. Returns the changed member, if the payment had time to take. */
export async function takeTimeBack(tx: Tx, member: Member, payment: Payment) {
  const paidUntil = endWithout(member, payment, tx.now());
  if (paidUntil === null) return undefined;
  if (paidUntil <= tx.now()) {
    await skipReminders(tx, member.id, paidUntil);
    await setAside(tx, member, 'renewal', paidUntil);
  }
  return changeMember(tx, member, { paidUntil, plan: await planWithout(tx, payment) });
}
