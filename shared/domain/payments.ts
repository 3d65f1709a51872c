import { dayInIndia } from './calendar.ts';

export const OFFICE_METHODS = ['cash', 'cheque', 'upi', 'bank'] as const;
export const PAYMENT_METHODS = ['phonepe', ...OFFICE_METHODS, 'free'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const REFUND_REASONS = ['doublePayment', 'ineligible', 'mistake'] as const;
export type RefundReason = (typeof REFUND_REASONS)[number];

export const REFUND_CHANNELS = ['phonepe', 'byHand'] as const;
export type RefundChannel = (typeof REFUND_CHANNELS)[number];

export const REFUND_STATES = ['PENDING', 'COMPLETED', 'FAILED'] as const;
export type RefundState = (typeof REFUND_STATES)[number];

/** A receipt is undone by a refund voucher, and a tax invoice by a credit note. */
export const RECEIPT_KINDS = ['receipt', 'invoice', 'refundVoucher', 'creditNote'] as const;
export type ReceiptKind = (typeof RECEIPT_KINDS)[number];

export const TAX_NAMES = ['CGST', 'SGST', 'UTGST', 'IGST'] as const;
export type TaxName = (typeof TAX_NAMES)[number];

export const paymentsFileName = (now: number, format: string) =>
  `payments-${dayInIndia(now)}.${format}`;
