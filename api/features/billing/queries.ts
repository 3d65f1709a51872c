import type { QueryBuilder } from 'objection';
import type { Input } from '#shared/contracts/table.ts';
import { parseProfileNumber } from '#shared/domain/input/profile-number.ts';
import { whereInPeriod, type Period } from '#api/platform/db/queries.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { filteredMembers } from '../directory/queries.ts';
import { findMember } from '../members/store.ts';
import { Payment, ReceiptRow, rupees } from './model.ts';

type Payments = QueryBuilder<Payment>;
export type PaymentFilters = Omit<Input<'/admin/payments'>, 'page' | 'pageSize'>;

/** The payments that an order, transaction, receipt or credit note number names. */
async function idsNumbered({ db }: Scope, typed: string): Promise<number[]> {
  const receipt = await ReceiptRow.query(db).findById(typed.toUpperCase());
  const payments = await Payment.query(db)
    .select('id')
    .where({ orderId: receipt?.orderId ?? typed })
    .orWhere({ transactionId: typed });
  return payments.map(({ id }) => id);
}

/**
 * Every filter but the period, which totals and lists apply in their own ways. It answers a
 * function, because awaiting a query would run it.
 */
export async function paymentsMatching(scope: Scope, filters: PaymentFilters) {
  const { userId, orderId, search, state, method, only } = filters;
  const payments = Payment.query(scope.db);
  if (userId) payments.where({ memberId: found(await findMember(scope, { publicId: userId })).id });
  if (orderId) payments.whereIn('id', await idsNumbered(scope, orderId));
  if (search) {
    const ids = await idsNumbered(scope, search);
    // A profile number finds the payments of a deleted member too.
    const payer = parseProfileNumber(search);
    if (ids.length > 0) payments.whereIn('id', ids);
    else if (payer.ok) payments.where({ memberId: payer.value });
    else payments.whereIn('memberId', filteredMembers(scope, { fullName: search }).select('id'));
  }
  if (state) payments.where({ state });
  if (method) payments.where({ method });
  if (only) payments.whereNotNull(only === 'flagged' ? 'flaggedAt' : 'refundedAt');
  return () => payments.clone();
}

/** Those of them whose money came in or went back in the period. */
export function movedIn(payments: Payments, period: Period): Payments {
  if (!period.from && !period.to) return payments;
  return payments.where((either) => {
    either.where((paid) => whereInPeriod(paid, 'completedAt', period));
    either.orWhere((refunded) => whereInPeriod(refunded, 'refundedAt', period));
  });
}

/** Selects, as `paise`, the fees received or refunded in a period. Stray money is neither. */
export function selectFees(payments: Payments, when: 'completedAt' | 'refundedAt', period: Period) {
  const fees = payments.clone().where({ state: 'COMPLETED' }).whereNotNull(when);
  whereInPeriod(fees, when, period);
  return fees.sum('amountPaise as paise');
}

/** In rupees. A refund counts on the day it was made, so it never changes a closed month. */
export async function totalsOf(payments: Payments, period: Period) {
  async function paise(when: 'completedAt' | 'refundedAt') {
    const [total] = await selectFees(payments, when, period).castTo<{ paise: number | null }[]>();
    return total?.paise ?? 0;
  }
  const [received, refunded] = [await paise('completedAt'), await paise('refundedAt')];
  return {
    received: rupees(received),
    refunded: rupees(refunded),
    income: rupees(received - refunded),
  };
}

export const countFlagged = ({ db }: Scope): Promise<number> =>
  Payment.query(db).whereNotNull('flaggedAt').resultSize();
