import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  isAuthenticWebhook,
  orderOfWebhook,
  refundOfWebhook,
  webhookAuthorization,
} from './webhook.ts';

// printf 'bureau:invented123' | sha256sum
const HEADER = '3f698fb3d4488a15101af761fdded8b4b68ea7b052344edefc18b3d56b331f36';

test('the header is the hex SHA-256 of the credentials', () => {
  expect(webhookAuthorization('bureau', 'invented123')).toBe(HEADER);
  expect(isAuthenticWebhook(HEADER, 'bureau', 'invented123')).toBe(true);
  expect(isAuthenticWebhook(HEADER, 'bureau', 'invented124')).toBe(false);
});

test.each([undefined, '', HEADER.slice(1), `${HEADER}0`, 'é'.repeat(64), 'bureau:invented123'])(
  'the header %j is refused',
  (header) => expect(isAuthenticWebhook(header, 'bureau', 'invented123')).toBe(false),
);

test.each([
  ['checkout.order.completed', 'ord_42', 'ord_42'],
  ['checkout.order.failed', 'ord_42', 'ord_42'],
  ['pg.refund.completed', 'ord_42', null],
  ['checkout.order.completed', '../token', null],
  ['checkout.order.completed', 42, null],
  ['checkout.order.completed', undefined, null],
])('%s for %j names the order %j', (event, merchantOrderId, expected) => {
  const body = { event, type: 'LEGACY', payload: { merchantOrderId, amount: 1 } };
  expect(orderOfWebhook(body)).toBe(expected);
});

test.each([
  [{ merchantRefundId: 'rf_1', originalMerchantOrderId: 'ord_42' }, { refundId: 'rf_1' }],
  [{ originalMerchantOrderId: 'ord_42' }, { orderId: 'ord_42' }],
  [{ merchantRefundId: { $ne: null } }, null],
  [{}, null],
])('a refund webhook with %j names %j', (payload, expected) => {
  expect(refundOfWebhook({ event: 'pg.refund.completed', payload })).toEqual(expected);
});

test('any other body names no order', () => {
  const bodies = fc.oneof(
    fc.anything(),
    fc.record({ event: fc.constant('checkout.order.completed'), payload: fc.jsonValue() }),
  );
  fc.assert(
    fc.property(bodies, (body) => orderOfWebhook(body) === null),
    { seed: 1, numRuns: 300 },
  );
});
