import type { Order, Refund } from './ledger.ts';

export interface Webhook {
  event: string;
  payload: object;
}

const merchantId = 'SIMULATOR';

/** An order as the status call gives it. */
export function describeOrder({ orderId, state, amount, expireAt, attempt }: Order) {
  const paymentDetails = attempt ? [{ ...attempt, paymentMode: 'UPI_QR', amount, state }] : [];
  return { orderId, state, amount, expireAt, paymentDetails };
}

export const orderWebhook = (order: Order): Webhook => ({
  event: `checkout.order.${order.state.toLowerCase()}`,
  payload: { merchantId, merchantOrderId: order.merchantOrderId, ...describeOrder(order) },
});

export const refundWebhook = (refund: Refund): Webhook => ({
  event: `pg.refund.${refund.state.toLowerCase()}`,
  payload: { merchantId, ...refund },
});
