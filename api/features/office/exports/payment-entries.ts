import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Receipt } from '#shared/contracts/records/payment.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import type { Period } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { Payment, ReceiptRow } from '#api/features/billing/model.ts';
import { memberLinks } from '#api/features/members/present.ts';

const BATCH_SIZE = 200;

/** A line of the books: an order, or its refund. */
export interface Entry {
  payment: Payment;
  isRefund: boolean;
  day: string;
  name: string | null;
  receipt: Receipt | undefined;
}

async function entriesOf(scope: Scope, payments: Payment[]): Promise<Entry[]> {
  const linkTo = await memberLinks(scope, payments);
  const orderIds = payments.map(({ orderId }) => orderId);
  const receipts = await ReceiptRow.query(scope.db).whereIn('orderId', orderIds);

  function entry(payment: Payment, isRefund: boolean, at: number): Entry {
    const receipt = receipts.find(
      ({ orderId, content }) => orderId === payment.orderId && isRefund === !!content.undoes,
    )?.content;
    const name = receipt?.buyer.name ?? linkTo(payment.memberId).fullName;
    return { payment, isRefund, day: dayInIndia(at), name, receipt };
  }

  return payments.flatMap((payment) => [
    entry(payment, false, payment.completedAt ?? payment.createdAt),
    ...(payment.refundedAt === null ? [] : [entry(payment, true, payment.refundedAt)]),
  ]);
}

/** These payments' entries in the period, oldest order first. No connection is held between batches. */
export async function* paymentEntries(
  scope: Scope,
  ids: number[],
  period: Period,
): AsyncGenerator<Entry[]> {
  const inPeriod = ({ day }: Entry) => day >= (period.from ?? day) && day <= (period.to ?? day);
  for (let start = 0; start < ids.length; start += BATCH_SIZE) {
    await nextTurn();
    const batch = ids.slice(start, start + BATCH_SIZE);
    const payments = await Payment.query(scope.db).findByIds(batch).orderBy('id');
    yield (await entriesOf(scope, payments)).filter(inPeriod);
  }
}
