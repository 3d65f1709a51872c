import { createHash, timingSafeEqual } from 'node:crypto';
import { object, string } from 'yup';
import { MERCHANT_ORDER_ID } from './protocol.ts';

const orderEvent = object({
  event: string().required().oneOf(['checkout.order.completed', 'checkout.order.failed']),
  payload: object({ merchantOrderId: string().required().matches(MERCHANT_ORDER_ID) }).required(),
}).required();

const sha256 = (text: string) => createHash('sha256').update(text).digest();

/** The Authorization header that PhonePe sends with every webhook. */
export function webhookAuthorization(username: string, password: string): string {
  return sha256(`${username}:${password}`).toString('hex');
}

export function isAuthenticWebhook(
  header: string | undefined,
  username: string,
  password: string,
): boolean {
  // Hashing both sides makes their lengths equal, whatever was sent.
  return timingSafeEqual(sha256(header ?? ''), sha256(webhookAuthorization(username, password)));
}

/**
 * Our id of the order that a webhook is about. The header does not sign the body, so nothing
 * else in it is believed: the caller asks PhonePe for the order's status.
 */
export function orderOfWebhook(body: unknown): string | null {
  return orderEvent.isValidSync(body, { strict: true }) ? body.payload.merchantOrderId : null;
}
