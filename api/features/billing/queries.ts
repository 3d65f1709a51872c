import type { QueryBuilder } from 'objection';
import type { Input } from '#shared/contracts/table.ts';
import { withoutIndex } from '#api/platform/db/index-hints.ts';
import { whereInPeriod, type Period } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { selectMembers } from '../directory/queries.ts';
import { namedMember } from '../members/store.ts';
import { tallyOf } from '../tallies/read.ts';
import { Payment, ReceiptRow } from './model.ts';
import { idIfProfileNumber } from '#api/features/members/merged.ts';

type Payments = QueryBuilder<Payment>;
export type Matching = () => Payments;
export type PaymentFilters = Omit<Input<'/admin/payments'>, 'page' | 'pageSize'>;

/** The payments that an order, transaction, receipt or credit note number names. */
async function idsNumbered({ db }: Scope, typed: string): Promise<number[]> {
  const receipt = await ReceiptRow.query(db).findById(typed.toUpperCase());
  const orderId = receipt?.orderId ?? typed;
  return Payment.query(db).where({ orderId }).orWhere({ transactionId: typed }).pluck('id');
}

/**
 * Every filter but the period, which totals and lists apply in their own ways. It returns a
 * function, because awaiting a query would run it.
 */
export async function paymentsMatching(scope: Scope, filters: PaymentFilters): Promise<Matching> {
  const { userId, orderId, search, state, method, only } = filters;
  const payments = Payment.query(scope.db);
  if (userId) payments.where({ memberId: (await namedMember(scope, userId)).id });
  if (orderId) payments.whereIn('id', await idsNumbered(scope, orderId));
  if (search) {
    const ids = await idsNumbered(scope, search);
    // A profile number finds the payments of a deleted member too.
    const payer = await idIfProfileNumber(scope, search);
    if (ids.length > 0) payments.whereIn('id', ids);
    else if (payer) payments.where({ memberId: payer });
    else {
      const { selection } = await selectMembers(scope, { fullName: search });
      // Written out, because SQLite binds no more than 32,766 values.
      payments.whereRaw(`memberId in (${[0, ...selection.all().idsBetween()].join()})`);
    }
  }
  if (state) payments.where(withoutIndex(scope.db, 'state'), '=', state);
  if (method) payments.where({ method });
  if (only) payments.whereNotNull(only === 'flagged' ? 'flaggedAt' : 'refundedAt');
  return () => payments.clone();
}

/** Those of them whose money came in or went back in the period. */
export function paidOrRefundedIn(payments: Payments, period: Period): Payments {
  if (!period.from && !period.to) return payments;
  return payments.where((either) => {
    either.where((paid) => whereInPeriod(paid, 'completedAt', period));
    either.orWhere((refunded) => whereInPeriod(refunded, 'refundedAt', period));
  });
}

/** In paise. A refund counts on the day it was made, so it never changes a closed month. */
export async function talliedFees(scope: Scope, filter: Period & Pick<PaymentFilters, 'method'>) {
  const fees = { ...filter, status: 'COMPLETED' };
  return {
    received: (await tallyOf(scope, 'paid', fees)).amount,
    refunded: (await tallyOf(scope, 'refunded', fees)).amount,
  };
}

export const countFlagged = ({ db }: Scope): Promise<number> =>
  Payment.query(db).whereNotNull('flaggedAt').resultSize();
