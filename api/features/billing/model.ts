import { Model, type ModelObject } from 'objection';
import type { PaymentState, Receipt } from '#shared/contracts/records/payment.ts';
import type {
  PaymentMethod,
  ReceiptKind,
  RefundChannel,
  RefundReason,
  RefundState,
} from '#shared/domain/payments.ts';
import type { State } from '#shared/domain/states.ts';

/** One order at the gateway, or money taken at the office. It outlives its member. */
export class Payment extends Model {
  static override tableName = 'payments';

  declare id: number;
  declare orderId: string;
  declare memberId: number;
  /** The member's id while this is the order that Pay leads to. Unique, so there is only one. */
  declare openFor: number | null;
  declare amountPaise: number;
  /** What was paid instead, in a `MISMATCH`. */
  declare mismatchPaise: number | null;
  declare method: PaymentMethod;
  declare buyerState: State | null;
  declare state: PaymentState;
  declare checkoutUrl: string | null;
  /** Of the attempt that paid or is under way. At the office, a cheque's or transfer's number. */
  declare transactionId: string | null;
  declare receiptNumber: string | null;
  declare createdAt: number;
  declare expiresAt: number;
  declare completedAt: number | null;
  /** Set while it waits for an owner to keep or refund it. */
  declare flaggedAt: number | null;
  declare refundedAt: number | null;
}

export type NewPayment = Omit<ModelObject<Payment>, 'id'>;

export const NEW_PAYMENT = {
  openFor: null,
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

/** One attempt to give a whole payment back. */
export class Refund extends Model {
  static override tableName = 'refunds';

  declare id: number;
  /** Our id of it at the gateway. */
  declare refundId: string;
  declare orderId: string;
  /** The order's id, unless this attempt failed. Unique, so no payment goes back twice. */
  declare standsFor: string | null;
  declare amountPaise: number;
  declare reason: RefundReason;
  declare channel: RefundChannel;
  declare state: RefundState;
  declare staffId: number;
  declare createdAt: number;
  declare completedAt: number | null;
  declare receiptNumber: string | null;
}

/** Written once, and never changed or deleted. */
export class ReceiptRow extends Model {
  static override tableName = 'receipts';
  static override idColumn = 'number';
  static override jsonAttributes = ['content'];

  declare number: string;
  declare orderId: string;
  declare kind: ReceiptKind;
  declare memberId: number;
  declare content: Receipt;
}

export const rupees = (paise: number) => paise / 100;

export const paiseTaken = (payment: Payment) => payment.mismatchPaise ?? payment.amountPaise;
