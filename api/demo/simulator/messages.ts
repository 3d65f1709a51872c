import { webhookAuthorization } from '#api/platform/phonepe/webhook.ts';
import type { Order } from './ledger.ts';

const WEBHOOK_TIMEOUT_MS = 5000;

export interface WebhookTarget {
  /** A function, because the site may learn its own port only after the simulator has started. */
  url: () => string;
  username: string;
  password: string;
}

/** An order as the status call gives it. */
export function describeOrder({ orderId, state, amount, expireAt, attempt }: Order) {
  const paymentDetails = attempt ? [{ ...attempt, paymentMode: 'UPI_QR', amount, state }] : [];
  return { orderId, state, amount, expireAt, paymentDetails };
}

export async function sendWebhook(target: WebhookTarget, order: Order): Promise<void> {
  const { merchantOrderId, state } = order;
  try {
    const response = await fetch(target.url(), {
      method: 'POST',
      headers: {
        Authorization: webhookAuthorization(target.username, target.password),
        'Content-Type': 'application/json',
      },
      body: JSON.stringify({
        event: state === 'COMPLETED' ? 'checkout.order.completed' : 'checkout.order.failed',
        payload: { merchantId: 'SIMULATOR', merchantOrderId, ...describeOrder(order) },
      }),
      signal: AbortSignal.timeout(WEBHOOK_TIMEOUT_MS),
      redirect: 'manual',
    });
    await response.body?.cancel();
  } catch {
    // As with the real gateway, a payment stands even when its webhook is lost.
  }
}
