import { array, number, object, string, type InferType } from 'yup';

// PhonePe Standard Checkout v2. Only the fields that we read are listed; others are ignored.

export const MERCHANT_ORDER_ID = /^[A-Za-z0-9_-]{1,63}$/;

export const ORDER_STATES = ['PENDING', 'COMPLETED', 'FAILED'] as const;
export type OrderState = (typeof ORDER_STATES)[number];

export const tokenAnswer = object({
  // It goes into a header, and fetch quotes an invalid header in its error.
  access_token: string()
    .required()
    .matches(/^[!-~]+$/),
  /** Epoch seconds, where every other time is in milliseconds. */
  expires_at: number().required(),
}).required();

export const payAnswer = object({
  orderId: string().required(),
  expireAt: number().required(),
  // A browser is sent there, so it must never be a `javascript:` address.
  redirectUrl: string()
    .required()
    .matches(/^https?:\/\/\S+$/),
}).required();

export const statusAnswer = object({
  state: string().required().oneOf(ORDER_STATES),
  amount: number().required().integer().min(0),
  paymentDetails: array(
    object({ transactionId: string().nullable(), state: string().nullable() }),
  ).nullable(),
}).required();
export type StatusAnswer = InferType<typeof statusAnswer>;

/** Its states are not all documented. */
export const refundAnswer = object({ state: string().required() }).required();

const errorAnswer = object({
  code: string().nullable(),
  errorCode: string().nullable(),
}).required();

/** The code in an error's body. It may be any text, such as `BF_034` or `Refund ID Duplicated`. */
export function errorCodeOf(body: unknown): string | undefined {
  if (!errorAnswer.isValidSync(body, { strict: true })) return undefined;
  return body.code || body.errorCode || undefined;
}
