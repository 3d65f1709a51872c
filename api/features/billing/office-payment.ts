import type { Input } from '#shared/contracts/table.ts';
import { addDays, dayInIndia, HOUR, startOfDay } from '#shared/domain/calendar.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import type { Member } from '../members/model.ts';
import { mayPay } from '../members/eligibility.ts';
import { rupees } from './amounts.ts';
import { NEW_PAYMENT, Payment } from './model.ts';
import { fulfil } from './subscription.ts';

/** An older date is far more likely a slip of the month or year. */
const MOST_DAYS_AGO = 90;

function receivedAt(day: string | null | undefined, now: number): number {
  const today = dayInIndia(now);
  if (!day || day === today) return now;
  if (day > today || day < addDays(today, -MOST_DAYS_AGO)) {
    throw invalidField('paidOn', (t) => t('api-errors:paidOnRange', { days: MOST_DAYS_AGO }));
  }
  return startOfDay(day) + 12 * HOUR;
}

/** `member` is locked, so a second click finds the year paid for. Returns the order id. */
export async function recordOfficePayment(
  tx: Tx,
  by: Staff,
  member: Member,
  { method, amount, reference, paidOn, buyerState }: Input<'/admin/payments/record'>,
): Promise<string> {
  const now = tx.now();
  if (method && method !== 'cash' && !reference) throw invalidField('reference', 'required');
  const completedAt = receivedAt(paidOn, now);
  if (!mayPay(member, now)) throw new ApiError('PAYMENT_NOT_DUE');

  const payment = await Payment.query(tx.db).insert({
    ...NEW_PAYMENT,
    orderId: `OF_${newPublicId()}`,
    memberId: member.id,
    amountPaise: amount ? amount * 100 : (await siteSettings(tx)).feePaise,
    method: method ?? 'cash',
    buyerState: buyerState ?? null,
    transactionId: reference ?? null,
    state: 'COMPLETED',
    createdAt: now,
    expiresAt: now,
    completedAt,
  });
  const detail = { amount: rupees(payment.amountPaise), subject: payment.orderId };
  await recordEvent(tx, by, 'paymentRecorded', member, detail);
  await fulfil(tx, member, payment);
  return payment.orderId;
}
