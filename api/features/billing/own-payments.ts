import type { Scope, Tx } from '#api/platform/services.ts';
import { Payment, ReceiptRow } from './model.ts';
import { paymentPresenter } from './present.ts';

/** Those that moved money, newest first. */
export async function paymentsOf(scope: Scope, member: { id: number }) {
  const payments = await Payment.query(scope.db)
    .where({ memberId: member.id })
    .whereNotNull('completedAt')
    .orderBy('id', 'desc');
  return payments.map(await paymentPresenter(scope, payments));
}

/** For the copy of their data. */
export async function moneyOf(scope: Scope, member: { id: number }) {
  const receipts = await ReceiptRow.query(scope.db).where({ memberId: member.id });
  return {
    payments: await paymentsOf(scope, member),
    receipts: receipts.map(({ content }) => content),
  };
}

/** Leaves a purged member's payments with nothing of them that their receipts do not hold. */
export async function forgetPayer({ db }: Tx, memberId: number): Promise<void> {
  await Payment.query(db).where({ memberId }).patch({ buyerState: null, checkoutUrl: null });
}
