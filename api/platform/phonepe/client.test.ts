import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { inspect } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { createPhonePe, GatewayError } from './client.ts';

const SECRET = 'invented secret&=';
const ORDER = {
  merchantOrderId: 'ord_42',
  amountPaise: 99_900,
  returnUrl: 'http://127.0.0.1/validate',
  expireAfterSeconds: 1200,
};
const PAY = { orderId: 'OMO1', expireAt: 1_200_000, redirectUrl: 'https://pay.example/1' };
const PENDING = { state: 'PENDING', amount: 99_900, paymentDetails: [] };

/** A gateway that answers each kind of request from its script, and normally once that runs out. */
async function start({ token = [], api = [], timeoutMs = 100_000 } = {}) {
  const seen = { token: [], api: [] };
  const clock = { now: 0 };
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      const { method, url, headers } = request;
      const isToken = url === '/auth/v1/oauth/token';
      const count = seen[isToken ? 'token' : 'api'].push({ method, url, headers, body });
      const normal = isToken
        ? { access_token: `invented-token-${count}`, expires_at: clock.now / 1000 + 3600 }
        : { ...PAY, ...PENDING };
      const step = (isToken ? token : api).shift() ?? [200, normal];
      if (typeof step === 'function') return step(response);
      response.writeHead(step[0], step[2]).end(JSON.stringify(step[1]));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());

  const url = `http://127.0.0.1:${server.address().port}`;
  const urls = { authUrl: `${url}/auth`, apiUrl: `${url}/pg` };
  const credentials = { clientId: 'bureau', clientSecret: SECRET, clientVersion: '1' };
  const client = createPhonePe({ ...urls, ...credentials, timeoutMs }, () => clock.now);
  return { client, seen, clock };
}

async function expectFailure(call, message) {
  const error = await call.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(GatewayError);
  expect(error.message).toContain(message);
  expect(inspect(error, { depth: 9 })).not.toContain('invented');
}

test('creates an order in the documented form', async () => {
  const { client, seen } = await start();
  expect(await client.createOrder(ORDER)).toEqual({
    orderId: 'OMO1',
    redirectUrl: 'https://pay.example/1',
    expiresAt: 1_200_000,
  });
  expect(seen.token[0].headers['content-type']).toContain('application/x-www-form-urlencoded');
  expect(Object.fromEntries(new URLSearchParams(seen.token[0].body))).toEqual({
    client_id: 'bureau',
    client_secret: SECRET,
    client_version: '1',
    grant_type: 'client_credentials',
  });
  expect(seen.api[0]).toMatchObject({
    method: 'POST',
    url: '/pg/checkout/v2/pay',
    headers: { authorization: 'O-Bearer invented-token-1', 'content-type': 'application/json' },
  });
  expect(JSON.parse(seen.api[0].body)).toEqual({
    merchantOrderId: 'ord_42',
    amount: 99_900,
    expireAfter: 1200,
    paymentFlow: { type: 'PG_CHECKOUT', merchantUrls: { redirectUrl: ORDER.returnUrl } },
  });
});

test('shares one token among callers, and renews it before it expires', async () => {
  const { client, seen, clock } = await start();
  const askTogether = () => Promise.all(['a', 'b', 'c'].map((id) => client.orderStatus(id)));
  await askTogether();
  clock.now = 55 * 60_000;
  await askTogether();
  expect(seen.token).toHaveLength(1);
  clock.now = 57 * 60_000;
  await askTogether();
  expect(seen.token).toHaveLength(2);
});

test('tries once more with a new token after a 401, and no more', async () => {
  const refused = [401, { code: 'AUTHORIZATION_FAILED' }];
  const { client, seen } = await start({ api: [refused, [200, PAY], refused, refused] });
  await client.createOrder(ORDER);
  await expectFailure(client.createOrder(ORDER), '(401 AUTHORIZATION_FAILED)');
  expect(seen.api.map(({ headers }) => headers.authorization.at(-1))).toEqual(['1', '2', '2', '3']);
});

test.each([
  [[400, { code: 'INVALID_CLIENT', message: SECRET }], 'token request (400 INVALID_CLIENT)'],
  [[401, { code: SECRET }], 'token request (401)'],
  [[200, { access_token: 'invented\ntoken', expires_at: 9 }], 'unexpected access_token'],
  [[307, {}, { Location: '/elsewhere' }], 'token request (307)'],
])('fails on the token answer %j, then recovers', async (answer, message) => {
  const { client, seen } = await start({ token: [answer] });
  await expectFailure(client.orderStatus('ord_42'), message);
  expect(seen.api).toHaveLength(0);
  expect(await client.orderStatus('ord_42')).toMatchObject({ state: 'PENDING' });
});

test.each([
  [[500, { code: 'INTERNAL_SERVER_ERROR' }], '(500 INTERNAL_SERVER_ERROR)'],
  [[417, { errorCode: 'INVALID_TRANSACTION_ID' }], '(417 INVALID_TRANSACTION_ID)'],
  [[200, { ...PAY, redirectUrl: 'javascript:invented()' }], 'unexpected redirectUrl'],
  [(response) => response.end('<html>invented</html>'), 'unexpected body'],
  [(response) => response.destroy(), 'could not be reached'],
])('does not send an order again after the answer %j', async (answer, message) => {
  const { client, seen } = await start({ api: [answer] });
  await expectFailure(client.createOrder(ORDER), message);
  expect(seen.api).toHaveLength(1);
});

test.each([
  ['no answer', () => {}],
  ['half an answer', (response) => response.write('{')],
])('gives up on %s', async (_, hang) => {
  const { client } = await start({ api: [hang], timeoutMs: 300 });
  await expectFailure(client.orderStatus('ord_42'), 'did not answer in time');
});

test('names the attempt that completed an order, and believes only the top-level state', async () => {
  const paymentDetails = ['FAILED', 'COMPLETED', 'FAILED'].map((state, index) => ({
    state,
    transactionId: `T${index}`,
  }));
  const api = ['COMPLETED', 'PENDING'].map((state) => [
    200,
    { state, amount: 500, paymentDetails },
  ]);
  const { client } = await start({ api });
  expect([await client.orderStatus('a'), await client.orderStatus('a')]).toEqual([
    { state: 'COMPLETED', amountPaise: 500, transactionId: 'T1' },
    { state: 'PENDING', amountPaise: 500, transactionId: null },
  ]);
});

test.each([
  { code: 'MERCHANT_ORDER_MAPPING_NOT_FOUND' },
  { errorCode: 'INVALID_MERCHANT_ORDER_ID' },
])('reads %j as an unknown order', async (body) => {
  const { client, seen } = await start({ api: [[400, body]] });
  expect(await client.orderStatus('a/b?c')).toBeNull();
  expect(seen.api[0].url).toBe('/pg/checkout/v2/order/a%2Fb%3Fc/status?details=false');
});

test.each([
  [[404, { code: 'NOT_FOUND' }], '(404 NOT_FOUND)'],
  [[400, 'a proxy'], '(400)'],
  [[400, { code: 'BAD_REQUEST' }], '(400 BAD_REQUEST)'],
  [[200, { ...PENDING, state: 'SETTLED' }], 'unexpected state'],
  [[200, { ...PENDING, amount: '99900' }], 'unexpected amount'],
])('draws no conclusion about an order from %j', async (answer, message) => {
  const { client } = await start({ api: [answer] });
  await expectFailure(client.orderStatus('ord_42'), message);
});

const REFUND = { merchantRefundId: 'RF_1', merchantOrderId: 'ord_42', amountPaise: 99_900 };

test.each([
  [[402, undefined], '402'],
  [[400, { code: 'BF_034' }], '400 BF_034'],
  [[400, { errorCode: 'Not allowed,\nsorry' }], '400 Not allowed, sorry'],
  [[400, { code: 'Refund ID Duplicated' }], null],
])('reads %j, to a refund, as the refusal %j', async (answer, refusal) => {
  const { client } = await start({ api: [answer] });
  expect(await client.refund(REFUND)).toEqual({ refusal });
});

test('tells an unknown refund from an answer that says nothing', async () => {
  const { client } = await start({ api: [[404], [400, { code: 'BF_001' }], [400], [503]] });
  expect([await client.refundStatus('a'), await client.refundStatus('a')]).toEqual([null, null]);
  await expectFailure(client.refundStatus('a'), '(400)');
  await expectFailure(client.refund(REFUND), '(503)');
});
