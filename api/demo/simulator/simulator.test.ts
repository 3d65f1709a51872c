import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createPhonePe } from '#api/platform/phonepe/client.ts';
import { isAuthenticWebhook, orderOfWebhook } from '#api/platform/phonepe/webhook.ts';
import { startSimulator } from './simulator.ts';

const MERCHANT = { clientId: 'bureau', clientSecret: 'invented', clientVersion: '1' };
const RETURN_URL = 'http://127.0.0.1/validate?order=ord_1';
const ORDER = {
  merchantOrderId: 'ord_1',
  amountPaise: 10_000_000,
  returnUrl: RETURN_URL,
  expireAfterSeconds: 300,
};

async function listen(handler) {
  const server = createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function start({ stateFile, losesWebhooks = false } = {}) {
  const clock = { now: Date.UTC(2030, 0, 1) };
  const now = () => clock.now;
  const webhooks = [];
  const site = await listen((request, response) => {
    if (losesWebhooks) return response.destroy();
    void json(request).then((body) => {
      webhooks.push({ header: request.headers.authorization, body });
      response.end();
    });
  });
  const webhook = { url: () => site, username: 'hooks', password: 'invented123' };
  const simulator = await startSimulator({ ...MERCHANT, webhook, now, stateFile });
  onTestFinished(() => simulator.close());
  const urls = { authUrl: simulator.url, apiUrl: simulator.url };
  return { ...simulator, client: createPhonePe({ ...urls, ...MERCHANT }, now), clock, webhooks };
}

const press = (url, outcome) =>
  fetch(url, { method: 'POST', body: new URLSearchParams({ outcome }), redirect: 'manual' });
const page = async (url, headers = {}) => (await fetch(url, { headers })).text();

describe('paying', () => {
  test.each([
    ['success', 'COMPLETED', 'checkout.order.completed', 'failure'],
    ['failure', 'FAILED', 'checkout.order.failed', 'success'],
  ])('%s ends a pending order for good', async (outcome, state, event, opposite) => {
    const { client, clock, webhooks } = await start();
    const { redirectUrl } = await client.createOrder(ORDER);
    await press(redirectUrl, 'pending');
    expect(await client.orderStatus('ord_1')).toMatchObject({ state: 'PENDING' });

    const response = await press(redirectUrl, outcome);
    expect([response.status, response.headers.get('location')]).toEqual([303, RETURN_URL]);
    const status = await client.orderStatus('ord_1');
    expect(status).toEqual({ state, amountPaise: 10_000_000, transactionId: expect.any(String) });

    expect((await press(redirectUrl, opposite)).status).toBe(303);
    clock.now += 86_400_000;
    expect(await client.orderStatus('ord_1')).toEqual(status);
    expect(await page(redirectUrl)).not.toContain('value="success"');

    expect(webhooks).toMatchObject([{ body: { event, payload: { state } } }]);
    expect(isAuthenticWebhook(webhooks[0].header, 'hooks', 'invented123')).toBe(true);
    expect(orderOfWebhook(webhooks[0].body)).toBe('ord_1');
  });

  test('an order fails at its expiry and cannot be paid after it', async () => {
    const { client, clock } = await start();
    const { redirectUrl, expiresAt } = await client.createOrder(ORDER);
    expect(expiresAt).toBe(clock.now + 300_000);
    clock.now = expiresAt - 1;
    expect(await client.orderStatus('ord_1')).toMatchObject({ state: 'PENDING' });
    clock.now = expiresAt;
    await press(redirectUrl, 'success');
    expect(await client.orderStatus('ord_1')).toMatchObject({ state: 'FAILED' });
  });

  test('a payment stands when its webhook is lost', async () => {
    const { client } = await start({ losesWebhooks: true });
    const { redirectUrl } = await client.createOrder(ORDER);
    expect((await press(redirectUrl, 'success')).status).toBe(303);
    expect(await client.orderStatus('ord_1')).toMatchObject({ state: 'COMPLETED' });
  });

  test('an unknown outcome or order changes nothing', async () => {
    const { client } = await start();
    const { redirectUrl } = await client.createOrder(ORDER);
    expect((await press(redirectUrl, 'constructor')).status).toBe(400);
    expect((await press(`${redirectUrl}0`, 'success')).status).toBe(404);
    expect(await page(`${redirectUrl}0`)).toContain('There is no such order.');
    expect(await client.orderStatus('ord_1')).toMatchObject({ state: 'PENDING' });
    expect(await client.orderStatus('ord_2')).toBeNull();
  });

  test.each([
    ['', { 'Accept-Language': 'fr' }, 'No money moves'],
    ['', { 'Accept-Language': 'hi-IN,en;q=0.5' }, 'कोई पैसा नहीं'],
    ['?lang=xx', { 'Accept-Language': 'hi', Cookie: 'sobat_lang=mr' }, 'कोणतेही पैसे'],
    ['?lang=en', { Cookie: 'sobat_lang=mr' }, 'No money moves'],
  ])('the page at %j with %j says "%s"', async (query, headers, notice) => {
    const { redirectUrl } = await (await start()).client.createOrder(ORDER);
    const html = await page(redirectUrl + query, headers);
    expect(html).toContain(notice);
    expect(html).toContain('₹1,00,000<');
    expect(html.match(/(?<=name="outcome" value=")\w+/g)).toEqual([
      'success',
      'failure',
      'pending',
    ]);
  });
});

describe('faults', () => {
  const eventsIn = (webhooks) => webhooks.map(({ body }) => body.payload.state).join();

  test.each([
    ['duplicateWebhook', 'COMPLETED,COMPLETED', 'COMPLETED,COMPLETED'],
    ['lateWebhook', '', 'COMPLETED'],
    ['missingWebhook', '', ''],
    ['staleWebhook', 'COMPLETED,FAILED', 'COMPLETED,FAILED'],
    ['lateSuccess', 'FAILED', 'FAILED,COMPLETED'],
  ])('choosing %s on the page sends [%s], and in the end [%s]', async (fault, atOnce, inTheEnd) => {
    const { client, webhooks, catchUp } = await start();
    const { redirectUrl } = await client.createOrder(ORDER);
    const body = new URLSearchParams({ outcome: 'success', fault });
    await fetch(redirectUrl, { method: 'POST', body, redirect: 'manual' });
    expect(eventsIn(webhooks)).toBe(atOnce);
    await catchUp();
    expect(eventsIn(webhooks)).toBe(inTheEnd);
    expect(await client.orderStatus('ord_1')).toMatchObject({ state: 'COMPLETED' });
  });

  test.each([
    ['unauthorised', '401', 0],
    ['serverError', '500', 0],
    ['serverErrorAfterwards', '500', 1],
  ])('%s answers %s and leaves %i orders', async (fault, status, orders) => {
    const { client, misbehave, ledger } = await start();
    misbehave(() => fault);
    await expect(client.createOrder(ORDER)).rejects.toThrow(status);
    expect(ledger.orders).toHaveLength(orders);
  });

  test('no more goes back than was paid', async () => {
    const { client } = await start();
    const { redirectUrl } = await client.createOrder(ORDER);
    const refund = async (merchantRefundId) =>
      (await client.refund({ ...ORDER, merchantRefundId })).refusal;
    expect(await refund('early')).toBe('400 BAD_REQUEST');
    await press(redirectUrl, 'success');
    expect([await refund('first'), await refund('first'), await refund('second')]).toEqual([
      null,
      null,
      '400 BAD_REQUEST',
    ]);
    expect(await client.refundStatus('first')).toBe('COMPLETED');
    expect(await client.refundStatus('second')).toBeNull();
  });
});

describe('the protocol', () => {
  test.each([
    { merchantOrderId: 'ord 1' },
    { merchantOrderId: 'x'.repeat(64) },
    { amountPaise: 99 },
    { amountPaise: 100.5 },
    { amountPaise: '100' },
    { expireAfterSeconds: 299 },
    { expireAfterSeconds: 3601 },
    { returnUrl: '/validate' },
  ])('refuses an order with %j', async (change) => {
    const { client } = await start();
    await expect(client.createOrder({ ...ORDER, ...change })).rejects.toThrow('400 BAD_REQUEST');
  });

  test('refuses an order id that was used before', async () => {
    const { client } = await start();
    await client.createOrder(ORDER);
    await expect(client.createOrder(ORDER)).rejects.toThrow('417 INVALID_TRANSACTION_ID');
  });

  test.each(Object.keys(MERCHANT))('refuses a wrong %s', async (field) => {
    const { url } = await start();
    const client = createPhonePe(
      { authUrl: url, apiUrl: url, ...MERCHANT, [field]: '2' },
      Date.now,
    );
    await expect(client.orderStatus('ord_1')).rejects.toThrow('token request (401');
  });

  test('wants a form for the token, then a live O-Bearer token and well-formed JSON', async () => {
    const { url, clock } = await start();
    const post = (path, body, headers) => fetch(url + path, { method: 'POST', body, headers });
    const asJson = { 'Content-Type': 'application/json' };
    const form = {
      client_id: 'bureau',
      client_secret: 'invented',
      client_version: '1',
      grant_type: 'client_credentials',
    };
    expect((await post('/v1/oauth/token', JSON.stringify(form), asJson)).status).toBe(400);
    const token = await (await post('/v1/oauth/token', new URLSearchParams(form), {})).json();

    const codeWith = async (scheme) => {
      const headers = { ...asJson, Authorization: `${scheme} ${token.access_token}` };
      return (await (await post('/checkout/v2/pay', '{', headers)).json()).code;
    };
    expect(await codeWith('Bearer')).toBe('AUTHORIZATION_FAILED');
    expect(await codeWith('O-Bearer')).toBe('BAD_REQUEST');
    clock.now = token.expires_at * 1000;
    expect(await codeWith('O-Bearer')).toBe('AUTHORIZATION_FAILED');
  });
});

describe('a state file', () => {
  async function newStateFile() {
    const folder = await mkdtemp(join(tmpdir(), 'sobat-simulator-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    return join(folder, 'simulator.json');
  }

  test('keeps an open payment page working across a restart', async () => {
    const stateFile = await newStateFile();
    const before = await start({ stateFile });
    const { redirectUrl } = await before.client.createOrder(ORDER);
    await before.close();

    expect((await start({ stateFile })).url).toBe(before.url);
    await press(redirectUrl, 'success');
    expect(await before.client.orderStatus('ord_1')).toMatchObject({ state: 'COMPLETED' });
  });

  test('keeps the orders when the old port is taken', async () => {
    const stateFile = await newStateFile();
    const before = await start({ stateFile });
    await before.client.createOrder(ORDER);

    const after = await start({ stateFile });
    expect(after.url).not.toBe(before.url);
    expect(await after.client.orderStatus('ord_1')).toMatchObject({ state: 'PENDING' });
  });

  test('that is damaged is named, not overwritten', async () => {
    const stateFile = await newStateFile();
    await writeFile(stateFile, '{"port":');
    await expect(start({ stateFile })).rejects.toThrow(stateFile);
  });
});
