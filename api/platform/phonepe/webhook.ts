import { object, string } from 'yup';
import { hashToken, isSameSecret } from '../crypto/tokens.ts';
import { MERCHANT_ORDER_ID } from './protocol.ts';

const orderEvent = object({
  event: string().required().oneOf(['checkout.order.completed', 'checkout.order.failed']),
  payload: object({ merchantOrderId: string().required().matches(MERCHANT_ORDER_ID) }).required(),
}).required();

const refundEvent = object({
  event: string().required().oneOf(['pg.refund.completed', 'pg.refund.failed']),
  payload: object({
    merchantRefundId: string().matches(MERCHANT_ORDER_ID),
    originalMerchantOrderId: string().matches(MERCHANT_ORDER_ID),
  }).required(),
}).required();

/** The Authorization header that PhonePe sends with every webhook: a SHA-256, in hex. */
export const webhookAuthorization = (username: string, password: string) =>
  hashToken(`${username}:${password}`);

export const isAuthenticWebhook = (
  header: string | undefined,
  username: string,
  password: string,
) => isSameSecret(header ?? '', webhookAuthorization(username, password));

/**
 * Our id of the order that a webhook is about. The header does not sign the body, so nothing
 * else in it is believed: the caller asks PhonePe for the order's status.
 */
export function orderOfWebhook(body: unknown): string | null {
  return orderEvent.isValidSync(body, { strict: true }) ? body.payload.merchantOrderId : null;
}

/** Likewise for a refund. Some of these webhooks are said to name only the order. */
export function refundOfWebhook(body: unknown): { refundId: string } | { orderId: string } | null {
  if (!refundEvent.isValidSync(body, { strict: true })) return null;
  const { merchantRefundId: refundId, originalMerchantOrderId: orderId } = body.payload;
  if (refundId) return { refundId };
  return orderId ? { orderId } : null;
}
