import { Payment } from '#api/features/billing/model.ts';
import { issueReversal } from '#api/features/billing/receipts.ts';
import type { Tx } from '#api/platform/services.ts';
import { Refund } from '#api/features/billing/refund-model.ts';
import { stableId } from './lives/life.ts';
import type { Office } from './staff.ts';

/** Gives each payment that was seeded as refunded its refund and its voucher. */
export async function recordRefunds(tx: Tx, office: Office): Promise<void> {
  const payments = await Payment.query(tx.db)
    .whereNotNull('refundedAt')
    .whereNotIn('orderId', Refund.query(tx.db).select('orderId'));
  for (const payment of payments) {
    const { orderId, amountPaise, method } = payment;
    const at = payment.refundedAt ?? tx.now();
    await Refund.query(tx.db).insert({
      refundId: `RF_${stableId(`refund ${orderId}`)}`,
      orderId,
      standsFor: orderId,
      amountPaise,
      reason: 'doublePayment',
      channel: method === 'phonepe' ? 'phonepe' : 'byHand',
      state: 'COMPLETED',
      staffId: office.owner,
      createdAt: at,
      completedAt: at,
      receiptNumber: await issueReversal({ ...tx, now: () => at }, payment, 'doublePayment'),
    });
  }
}
