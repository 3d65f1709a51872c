import { mixed } from 'yup';
import { anyMember, gateway, members, staff } from '../access.ts';
import type { Calls } from '../contract.ts';
import { memberLink } from '../records/staff.ts';
import { body, noInput, optional } from '../schema/input.ts';
import { choice, opaque, pageNumber, pageSize } from '../schema/kinds.ts';
import { decimal, done, instant, integer, list, oneOf, record, text } from '../schema/output.ts';
import { date } from '../schema/profile-kinds.ts';

/**
 * The last two are money taken that bought nothing, for staff to give back. `MISMATCH`: it was
 * another amount than was asked. `UNCLAIMED`: the account was deleted before it arrived.
 */
export const PAYMENT_STATES = ['PENDING', 'COMPLETED', 'FAILED', 'MISMATCH', 'UNCLAIMED'] as const;
export type PaymentState = (typeof PAYMENT_STATES)[number];

const payment = {
  orderId: text,
  state: oneOf(PAYMENT_STATES),
  /** Rupees. */
  amount: decimal,
  createdAt: instant,
  completedAt: instant.nullable(),
};

export const billingCalls = {
  '/user/makePayment': {
    method: 'POST',
    summary: "Start paying for a year. Payer and amount are the server's; the body is ignored",
    access: members('unpaid', 'incomplete', 'pending', 'active', 'rejected', 'lapsed'),
    queryToken: true,
    input: noInput,
    output: record({
      orderId: text,
      instrumentResponse: record({ redirectInfo: record({ url: text }) }),
    }),
  },
  '/user/paymentStatus': {
    method: 'POST',
    summary: "Ask the gateway how an order ended: the given one, or the member's latest",
    access: anyMember,
    input: body({ orderId: optional(opaque) }),
    output: record({ payment: record(payment).nullable(), paidUntil: instant.nullable() }),
  },
  '/payment/webhook': {
    method: 'POST',
    summary: "PhonePe's notice that an order changed. It only prompts a status fetch",
    access: gateway,
    input: body({ event: mixed().nullable(), payload: mixed().nullable() }),
    output: done,
  },
  '/admin/payments': {
    method: 'POST',
    summary: 'Look payments up, newest first. from and to are days of payment, both included',
    access: staff('owner', 'support'),
    input: body({
      userId: optional(opaque),
      orderId: optional(opaque),
      state: optional(choice(PAYMENT_STATES)),
      from: optional(date),
      to: optional(date),
      page: optional(pageNumber),
      pageSize: optional(pageSize),
    }),
    output: record({
      payments: list(record({ ...payment, transactionId: text.nullable(), member: memberLink })),
      total: integer,
      /** Rupees received over all pages. */
      income: decimal,
    }),
  },
} as const satisfies Calls;
