import type { Input } from '#shared/contracts/table.ts';
import { addDays, dayInIndia, HOUR, startOfDay } from '#shared/domain/calendar.ts';
import { referenceKey } from '#shared/domain/input/payment-reference.ts';
import { STANDARD_PLAN } from '#shared/domain/plans.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { allPlans } from '#api/platform/stored-plans.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import type { Member } from '#api/features/members/model.ts';
import { mayPay } from '#api/features/members/eligibility.ts';
import { NEW_PAYMENT, Payment } from '../model.ts';
import { fulfil, giveFreePlan } from '../subscription.ts';
import { mayTake, planToKeep } from '../plans/terms.ts';
import { requireConfirmation } from './confirm.ts';

/** An older date is far more likely a slip of the month or year. */
export const MOST_DAYS_AGO = 90;

function receivedAt(day: string | null | undefined, now: number): number {
  const today = dayInIndia(now);
  if (!day || day === today) return now;
  if (day > today || day < addDays(today, -MOST_DAYS_AGO)) {
    throw invalidField('paidOn', (t) => t('api-errors:paidOnRange', { days: MOST_DAYS_AGO }));
  }
  return startOfDay(day) + 12 * HOUR;
}

async function planSold(tx: Tx, member: Member, planId: string | null | undefined) {
  const plan = (await allPlans(tx)).find(({ id }) => id === (planId ?? STANDARD_PLAN));
  if (!planId && plan?.retired) throw invalidField('planId', 'required');
  if (!plan || plan.retired || !mayTake(member, plan)) throw new ApiError('PLAN_UNAVAILABLE');
  return plan;
}

/** `member` is locked, so a second click finds nothing due. Returns the order id. */
export async function recordOfficePayment(
  tx: Tx,
  by: Staff,
  member: Member,
  slip: Input<'/admin/payments/record'>,
): Promise<string> {
  const { method, reference, paidOn, buyerState } = slip;
  const now = tx.now();
  if (method && method !== 'cash' && !reference) throw invalidField('reference', 'required');
  const completedAt = receivedAt(paidOn, now);
  if (!mayPay(member, now)) throw new ApiError('PAYMENT_NOT_DUE');

  const plan = await planSold(tx, member, slip.planId);
  const amount = slip.amount ?? plan.price;
  if (amount === 0) {
    if (plan.price > 0) throw invalidField('amount', 'feeRange');
    return (await giveFreePlan(tx, by, member, plan)).orderId;
  }
  await requireConfirmation(tx, by, member, plan, { ...slip, amount });

  const payment = await Payment.query(tx.db).insert({
    ...NEW_PAYMENT,
    orderId: `OF_${newPublicId()}`,
    memberId: member.id,
    plan: planToKeep(plan),
    amountPaise: amount * 100,
    method: method ?? 'cash',
    buyerState: buyerState ?? null,
    transactionId: reference ?? null,
    referenceKey: referenceKey(reference ?? ''),
    takenBy: by.id,
    state: 'COMPLETED',
    createdAt: now,
    expiresAt: now,
    completedAt,
  });
  await recordEvent(tx, by, 'paymentRecorded', member, { amount, subject: payment.orderId });
  await fulfil(tx, member, payment);
  return payment.orderId;
}
