import type { Input } from '#shared/contracts/table.ts';
import { withoutIndex } from '#api/platform/db/index-hints.ts';
import { pageOf, whereInPeriod, type Period } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { tallyOf } from '../tallies/read.ts';
import { rupees } from './amounts.ts';
import { Payment } from './model.ts';
import { presentToOffice } from './present.ts';
import {
  countFlagged,
  paidOrRefundedIn,
  paymentsMatching,
  talliedFees,
  type Matching,
  type PaymentFilters,
} from './queries.ts';

/** For a few payments, found by their own index. Mismatched and unclaimed payments are not fees. */
async function countedFigures({ db }: Scope, matching: Matching, period: Period) {
  async function paise(when: 'completedAt' | 'refundedAt') {
    const fees = matching().where(withoutIndex(db, 'state'), '=', 'COMPLETED').whereNotNull(when);
    whereInPeriod(fees, when, period);
    const [total] = await fees.sum('amountPaise as paise').castTo<{ paise: number | null }[]>();
    return total?.paise ?? 0;
  }
  return {
    total: await paidOrRefundedIn(matching(), period).resultSize(),
    received: await paise('completedAt'),
    refunded: await paise('refundedAt'),
  };
}

/** Counts the list's rows that the tallies leave out: all but the payments made in the period. */
function untallied(matching: Matching, period: Period) {
  if (!period.from && !period.to) return matching().whereNull('completedAt');
  const refunded = matching().whereNot((paid) => whereInPeriod(paid, 'completedAt', period));
  whereInPeriod(refunded, 'refundedAt', period);
  return refunded.whereNotNull('refundedAt');
}

async function talliedFigures(scope: Scope, matching: Matching, filters: PaymentFilters) {
  const { state, method, from, to } = filters;
  const paid = await tallyOf(scope, 'paid', { status: state, method, from, to });
  const hasFees = !state || state === 'COMPLETED';
  return {
    total: paid.count + (await untallied(matching, filters).resultSize()),
    ...(hasFees ? await talliedFees(scope, { method, from, to }) : { received: 0, refunded: 0 }),
  };
}

export async function ledgerPage(scope: Scope, input: Input<'/admin/payments'>) {
  const matching = await paymentsMatching(scope, input);
  const isNarrow = [input.userId, input.orderId, input.search, input.only].some(Boolean);
  const { total, received, refunded } = await (isNarrow
    ? countedFigures(scope, matching, input)
    : talliedFigures(scope, matching, input));

  const [page, size] = pageOf(input);
  const ids = await paidOrRefundedIn(matching(), input)
    .orderBy('id', 'desc')
    .offset(page * size)
    .limit(size)
    .pluck('id');
  const payments = await Payment.query(scope.db).findByIds(ids).orderBy('id', 'desc');
  return {
    payments: await presentToOffice(scope, payments),
    total,
    received: rupees(received),
    refunded: rupees(refunded),
    income: rupees(received - refunded),
    flagged: await countFlagged(scope),
  };
}
