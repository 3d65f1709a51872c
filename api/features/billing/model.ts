import type { Model, ModelObject } from 'objection';
import type { PaymentState, Receipt } from '#shared/contracts/records/payment.ts';
import type { PaymentMethod, ReceiptKind } from '#shared/domain/payments.ts';
import type { PlaceOfSupply } from '#shared/domain/gst.ts';
import type { Plan } from '#shared/contracts/records/plan.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { paymentPresenter } from './present.ts';
import { keepTallies } from '../tallies/keep-tallies.ts';

/** One order at the gateway, money taken at the office, or a free plan. It outlives its member. */
export interface Payment extends Model {
  id: number;
  orderId: string;
  memberId: number;
  /** The member's id while this is the order that Pay leads to. Unique, so there is only one. */
  openFor: number | null;
  /** As it was when the order was made. `null` for the standard year. */
  plan: Plan | null;
  amountPaise: number;
  /** What was paid instead, in a `MISMATCH`. */
  mismatchPaise: number | null;
  method: PaymentMethod;
  buyerState: PlaceOfSupply | null;
  state: PaymentState;
  checkoutUrl: string | null;
  /** Of the attempt that paid or is under way. At the office, a cheque's or transfer's number. */
  transactionId: string | null;
  /** An office payment's reference, as it is compared with others. */
  referenceKey: string | null;
  /** The staff member who recorded it. */
  takenBy: number | null;
  /** The time that it added, and the membership's end before that. 0.3 did not keep this. */
  added: { ms: number; after: number | null } | null;
  receiptNumber: string | null;
  createdAt: number;
  expiresAt: number;
  completedAt: number | null;
  /** Set while it waits for an owner to keep or refund it. */
  flaggedAt: number | null;
  refundedAt: number | null;
}

export const Payment: Table<Payment> = defineTable('payments', {
  json: ['plan', 'added'],
  download: async (scope, member) => ({ payments: await paymentsOf(scope, member) }),
  evidence: { payments: true },
  // What is left says no more of them than their receipts do.
  onPurge: ({ db }, { memberId }) =>
    Payment.query(db).where({ memberId }).patch({ buyerState: null, checkoutUrl: null }),
  retention: 'For good, in the books',
  movedByMerge: ['memberId'],
  // The order is still watched, and credits the kept record if it is paid.
  onMerge: ({ db }, { goneId }) =>
    Payment.query(db).where({ openFor: goneId }).patch({ openFor: null }),
});
keepTallies(Payment);

/** Those that moved money, newest first. */
export async function paymentsOf(scope: Scope, member: { id: number }) {
  const payments = await Payment.query(scope.db)
    .where({ memberId: member.id })
    .whereNotNull('completedAt')
    .orderBy('id', 'desc');
  return payments.map(await paymentPresenter(scope, payments));
}

export type NewPayment = Omit<ModelObject<Payment>, 'id'>;

export const NEW_PAYMENT = {
  openFor: null,
  plan: null,
  referenceKey: null,
  takenBy: null,
  added: null,
  mismatchPaise: null,
  method: 'phonepe',
  buyerState: null,
  checkoutUrl: null,
  transactionId: null,
  receiptNumber: null,
  completedAt: null,
  flaggedAt: null,
  refundedAt: null,
} as const;

/** Never deleted, and changed only by being marked cancelled. */
export interface ReceiptRow extends Model {
  number: string;
  orderId: string;
  kind: ReceiptKind;
  memberId: number;
  content: Receipt;
}

export const ReceiptRow: Table<ReceiptRow> = defineTable('receipts', {
  key: ['number'],
  json: ['content'],
  download: async ({ db }, { id }) => ({
    receipts: await ReceiptRow.query(db).where({ memberId: id }).pluck('content'),
  }),
  evidence: { receipts: true },
  retention: 'For good, in the books',
  movedByMerge: ['memberId'],
});
