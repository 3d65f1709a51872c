import type { InferType } from 'yup';
import {
  PAYMENT_METHODS,
  RECEIPT_KINDS,
  REFUND_CHANNELS,
  REFUND_REASONS,
  REFUND_STATES,
  TAX_NAMES,
} from '#shared/domain/payments.ts';
import { PLACES_OF_SUPPLY } from '#shared/domain/gst.ts';
import { bool, day, decimal, instant, list, oneOf, record, text } from '../schema/output.ts';
import { anyPlanBought } from './plan.ts';
import { memberLink } from './staff.ts';

// Amounts are rupees.

/**
 * `MISMATCH` (another amount than was asked) and `UNCLAIMED` (the account was deleted before it
 * arrived) are money that bought nothing, for staff to give back. `CANCELLED` is a mistaken entry.
 */
export const PAYMENT_STATES = [
  'PENDING',
  'COMPLETED',
  'FAILED',
  'MISMATCH',
  'UNCLAIMED',
  'CANCELLED',
] as const;
export type PaymentState = (typeof PAYMENT_STATES)[number];

const refund = record({
  state: oneOf(REFUND_STATES),
  amount: decimal,
  reason: oneOf(REFUND_REASONS),
  channel: oneOf(REFUND_CHANNELS),
  createdAt: instant,
  completedAt: instant.nullable(),
  /** Of its credit note or refund voucher. */
  receiptNumber: text.nullable(),
});

export const payment = record({
  orderId: text,
  /** A refund does not change it. */
  state: oneOf(PAYMENT_STATES),
  amount: decimal,
  /** What was paid instead, in a `MISMATCH`. */
  amountTaken: decimal.nullable(),
  method: oneOf(PAYMENT_METHODS),
  plan: anyPlanBought,
  createdAt: instant,
  completedAt: instant.nullable(),
  receiptNumber: text.nullable(),
  /** It came when no fee was due, as a second payment does, and waits to be kept or refunded. */
  notDue: bool,
  /** The latest attempt. */
  refund: refund.nullable(),
});
export type PaymentRecord = InferType<typeof payment>;

export const staffPayment = payment.shape({
  /** The gateway's, or the reference of a payment at the office. */
  transactionId: text.nullable(),
  member: memberLink,
  /** It waits for an owner: a fee that was not due, money that bought nothing, or a failed refund. */
  flagged: bool,
});
export type StaffPayment = InferType<typeof staffPayment>;

/** Stored as it is when issued, and only ever marked cancelled: add only optional fields. */
export const receipt = record({
  number: text,
  kind: oneOf(RECEIPT_KINDS),
  issuedOn: day,
  seller: record({ name: text, address: text.nullable() }),
  buyer: record({
    profileNumber: text,
    name: text.nullable(),
    state: oneOf(PLACES_OF_SUPPLY).nullable(),
  }),
  orderId: text,
  method: oneOf(PAYMENT_METHODS),
  reference: text.nullable(),
  paidOn: day,
  plan: anyPlanBought,
  total: decimal,
  gst: record({
    gstin: text,
    sac: text,
    placeOfSupply: oneOf(PLACES_OF_SUPPLY),
    taxableValue: decimal,
    taxes: list(record({ name: oneOf(TAX_NAMES), rate: decimal, amount: decimal })),
  }).nullable(),
  /** The receipt or invoice that a refund undoes. */
  undoes: record({ number: text, issuedOn: day, reason: oneOf(REFUND_REASONS) }).nullable(),
  cancelledOn: day.optional(),
});
export type Receipt = InferType<typeof receipt>;
