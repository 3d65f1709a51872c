import { mixed } from 'yup';
import { OFFICE_METHODS, PAYMENT_METHODS, REFUND_REASONS } from '#shared/domain/payments.ts';
import { anyMember, cashiers, cashiersAnd, gateway, members, owners, staff } from '../../access.ts';
import type { Calls } from '../../contract.ts';
import { payment, PAYMENT_STATES, receipt, staffPayment } from '../../records/payment.ts';
import { byPage, userId } from '../../schema/common.ts';
import { body, flag, optional, required } from '../../schema/input.ts';
import * as kind from '../../schema/kinds.ts';
import { day, decimal, done, integer, list, oneOf, record, text } from '../../schema/output.ts';
import { placeOfSupply } from '../../schema/place-of-supply.ts';
import { date } from '../../schema/profile-kinds.ts';
import { membershipEnd } from '../../records/membership-end.ts';

const cashSummary = record({
  id: text,
  name: text,
  /** Every method, with its rupees. Cancelled slips count in none. */
  methods: list(record({ method: oneOf(OFFICE_METHODS), count: integer, amount: decimal })),
  total: decimal,
  /** Received on this day, cancelled ones too. */
  slips: list(staffPayment),
  /** Entered on this day for an earlier one, in whose totals they count. */
  enteredLate: list(staffPayment),
  /** Refunds that they paid by hand on this day. */
  paidBack: list(staffPayment),
});

export const paymentFilters = body({
  userId: optional(kind.opaque),
  orderId: optional(kind.opaque),
  /** A receipt, order or transaction number; or a member's name, mobile, email or number. */
  search: optional(kind.exactText(254)),
  state: optional(kind.choice(PAYMENT_STATES)),
  method: optional(kind.choice(PAYMENT_METHODS)),
  only: optional(kind.choice(['flagged', 'refunded'] as const)),
  from: optional(date),
  to: optional(date),
});

export const billingCalls = {
  '/user/makePayment': {
    method: 'POST',
    summary: "Start paying for a plan. Payer and amount are the server's, whatever the body says",
    access: members('unpaid', 'incomplete', 'pending', 'active', 'rejected', 'lapsed'),
    queryToken: true,
    input: body({
      buyerState: optional(placeOfSupply),
      /** The rupees on the payer's screen. If the fee is now another, the answer is FEE_CHANGED. */
      shownFee: optional(kind.price),
      /** By default the standard year, or if that is retired, the first plan that fits. */
      planId: optional(kind.opaque),
      /** Of the plan on the payer's screen. If it has been edited, the answer is PLAN_CHANGED. */
      planVersion: optional(kind.version),
    }),
    output: record({
      orderId: text,
      /** A free plan starts at once, and its `url` is the portal's own page of the outcome. */
      instrumentResponse: record({ redirectInfo: record({ url: text }) }),
    }),
  },
  '/user/paymentStatus': {
    method: 'POST',
    summary: "Ask the gateway how an order ended: the given one, or the member's latest",
    access: anyMember,
    input: body({ orderId: optional(kind.opaque) }),
    output: record({ payment: payment.nullable(), ...membershipEnd }),
  },
  '/user/payments': {
    method: 'GET',
    summary: 'The money that the member has paid, newest first, with receipt numbers and refunds',
    access: anyMember,
    output: record({ payments: list(payment) }),
  },
  '/user/receipt': {
    method: 'GET',
    summary: "One of the member's receipts, tax invoices, refund vouchers or credit notes",
    access: anyMember,
    input: body({ number: required(kind.opaque) }),
    output: receipt,
  },
  '/payment/webhook': {
    method: 'POST',
    summary: "PhonePe's notice that an order or a refund changed. It only prompts a status fetch",
    access: gateway,
    input: body({ event: mixed().nullable(), payload: mixed().nullable() }),
    output: done,
  },
  '/admin/payments': {
    method: 'POST',
    summary: 'Look payments up, newest first. from and to are days of payment or refund, included',
    access: staff('owner', 'support'),
    input: paymentFilters.shape(byPage),
    output: record({
      payments: list(staffPayment),
      total: integer,
      /** Rupees over all pages. `income` is `received` less `refunded`. */
      received: decimal,
      refunded: decimal,
      income: decimal,
      /** Flagged payments, whatever the filters. */
      flagged: integer,
    }),
  },
  '/admin/payments/receipt': {
    method: 'GET',
    summary: 'A receipt, tax invoice, refund voucher or credit note, as it was issued',
    access: cashiersAnd('owner', 'support'),
    input: body({ number: required(kind.opaque) }),
    output: receipt,
  },
  '/admin/payments/record': {
    method: 'POST',
    summary:
      'Record a payment at the office. By default: the standard year, cash, its price, today',
    access: cashiers,
    input: body({
      userId,
      planId: optional(kind.opaque),
      method: optional(kind.choice(OFFICE_METHODS)),
      /** Whole rupees. */
      amount: optional(kind.price),
      /** Needed for all but cash. */
      reference: optional(kind.paymentReference),
      paidOn: optional(date),
      buyerState: optional(placeOfSupply),
      /**
       * For an amount other than the plan's, and for a reference used before. Without them the
       * answer is CONFIRMATION_NEEDED, whose `fields` say which. Either needs a `reason`.
       */
      confirmAmount: flag(),
      confirmReference: flag(),
      reason: optional(kind.paymentNote),
    }),
    output: staffPayment,
  },
  '/admin/payments/cancel': {
    method: 'POST',
    summary: 'Cancel a mistaken office payment or a free plan. Its number stays in the series',
    access: owners,
    input: body({ orderId: required(kind.opaque), reason: required(kind.paymentNote) }),
    output: staffPayment,
  },
  '/admin/payments/cashSummary': {
    method: 'GET',
    summary: "What the caller took at the office on a day, by default today. Owners get everyone's",
    access: cashiers,
    input: body({ day: optional(date) }),
    output: record({ day, clerks: list(cashSummary) }),
  },
  '/admin/payments/refund': {
    method: 'POST',
    summary: 'Give a whole payment back through PhonePe, or record that it was paid back by hand',
    access: owners,
    input: body({
      orderId: required(kind.opaque),
      reason: required(kind.choice(REFUND_REASONS)),
      /** A payment made at the office is always paid back by hand. */
      byHand: flag(),
      note: optional(kind.paymentNote),
    }),
    output: staffPayment,
  },
  '/admin/payments/keep': {
    method: 'POST',
    summary: 'Clear the flag of a completed payment, which then stands as paid',
    access: owners,
    input: body({ orderId: required(kind.opaque) }),
    output: staffPayment,
  },
} as const satisfies Calls;
