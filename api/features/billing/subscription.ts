import type { Plan } from '#shared/contracts/records/plan.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { addLength } from '#shared/domain/plans.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '../audit/record.ts';
import type { Member } from '../members/model.ts';
import { isPaid } from '../members/eligibility.ts';
import { changeMember } from '../members/store.ts';
import { retract } from '../notifications/store.ts';
import { tell } from '../notifications/tell.ts';
import { rejectIneligible } from '../review/reject-ineligible.ts';
import { rupees } from './amounts.ts';
import { NEW_PAYMENT, Payment } from './model.ts';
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

/** What a completed payment brings: its plan's time, a receipt, and a letter that tells of both. */
export async function fulfil(tx: Tx, payer: Member, payment: Payment): Promise<void> {
  const member = await rejectIfRefundedAsIneligible(tx, payer, payment);
  const { plan } = payment;
  const now = tx.now();
  const start = Math.max(now, member.paidUntil ?? now);
  const paidUntil = addLength(start, plan ? plan.months : 12);
  const paidSince = isPaid(member, now) ? member.paidSince : now;
  await changeMember(tx, member, { paidSince, paidUntil, plan });
  await payment.$query(tx.db).patch({ added: { ms: paidUntil - start, after: member.paidUntil } });
  await retract(tx, member, { kind: 'renewalDue' });
  await retract(tx, member, { kind: 'membershipEnded' });
  if (payment.method === 'free') {
    await tell(tx, member, { kind: 'freePlanTaken' });
    return;
  }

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

/** Gives a free plan. No money moves, so it has no receipt. */
export async function giveFreePlan(tx: Tx, by: Actor, member: Member, plan: Plan) {
  const now = tx.now();
  const payment = await Payment.query(tx.db).insert({
    ...NEW_PAYMENT,
    orderId: `FR_${newPublicId()}`,
    memberId: member.id,
    plan,
    amountPaise: 0,
    method: 'free',
    state: 'COMPLETED',
    createdAt: now,
    expiresAt: now,
    completedAt: now,
  });
  await recordEvent(tx, by, 'freePlanTaken', member, { subject: plan.name.en });
  await fulfil(tx, member, payment);
  return payment;
}
