import type { QueryBuilder } from 'objection';
import { whereInPeriod, type Period } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { Payment, rupees } from './model.ts';

export function paymentsIn({ db }: Scope, period: Period): QueryBuilder<Payment> {
  const payments = Payment.query(db);
  whereInPeriod(payments, 'completedAt', period);
  return payments;
}

/** Selects, as `paise`, what these payments brought in. */
export const selectIncome = (payments: QueryBuilder<Payment>) =>
  payments.clone().where({ state: 'COMPLETED' }).sum('amountPaise as paise');

/** In rupees. */
export async function incomeOf(payments: QueryBuilder<Payment>): Promise<number> {
  const [total] = await selectIncome(payments).castTo<{ paise: number | null }[]>();
  return rupees(total?.paise ?? 0);
}
