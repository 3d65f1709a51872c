import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { webhookAuthorization } from '#api/platform/phonepe/webhook.ts';
import { finishCheckout, member, pay, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

async function pressPay(person, body) {
  const { orderId, instrumentResponse } = await person.must('/user/makePayment', body);
  return { orderId, url: instrumentResponse.redirectInfo.url };
}

const paidUntil = async (person) => (await person.must('/user/info')).paidUntil;

function sendWebhook(site, merchantOrderId, authorization) {
  const { webhookUsername, webhookPassword } = site.app.config.gateway;
  const Authorization = authorization ?? webhookAuthorization(webhookUsername, webhookPassword);
  return site.as(undefined, { Authorization }).call('/payment/webhook', {
    event: 'checkout.order.completed',
    payload: { merchantOrderId, state: 'COMPLETED', amount: 70_100 },
  });
}

/** The simulator's own webhook is then refused, as if it had been lost. */
const loseWebhooks = (site) => void (site.app.config.gateway.webhookPassword = 'changed1234');

test('paying gives a year through the webhook alone, at the price that the server sets', async ({
  site,
}) => {
  const [asha, other] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const { orderId, url } = await pressPay(asha, {
    userId: other.id,
    amount: 1,
    MID: 'MID1',
    transactionId: 'T1',
  });
  const back = await finishCheckout(url, 'success');
  expect(back.headers.get('Location')).toBe(`${site.url}/validate?order=${orderId}`);

  await expect.poll(() => paidUntil(asha), { timeout: 60_000 }).toBe('2028-03-10T06:30:00.000Z');
  expect((await asha.must('/user/info')).nextStep).toBe('details');
  expect(await paidUntil(other)).toBeNull();
  expect((await site.mailTo(asha.email)).find(({ text }) => text.includes(orderId)).text).toContain(
    '₹701',
  );
  expect((await asha.call('/user/makePayment')).code).toBe('ALREADY_PAID');
});

test('no member can mark themselves paid', async ({ site }) => {
  const [asha, payer] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const theirs = await pay(payer);
  const { orderId } = await pressPay(asha);

  expect((await sendWebhook(site, orderId, 'a-guess')).status).toBe(401);
  // Even with PhonePe's password, a webhook only prompts the question.
  expect((await sendWebhook(site, orderId)).status).toBe(200);
  expect((await sendWebhook(site, 'no-such-order')).status).toBe(200);
  expect(
    (await asha.must('/user/paymentStatus', { orderId, state: 'COMPLETED' })).payment.state,
  ).toBe('PENDING');
  expect((await asha.call('/user/paymentStatus', { orderId: theirs.payment.orderId })).status).toBe(
    404,
  );
  await asha.must('/user/settings', { paidUntil: '2030-01-01', status: 'ACTIVE' });
  expect(await asha.must('/user/info')).toMatchObject({
    paidUntil: null,
    status: null,
    nextStep: 'payment',
  });
});

test('a completed order with another amount buys nothing, and staff see it', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const { orderId, url } = await pressPay(asha);
  await site.app.db('payments').update({ amountPaise: 100_000 });
  await finishCheckout(url, 'success');
  expect(await asha.must('/user/paymentStatus', { orderId })).toMatchObject({
    payment: { state: 'MISMATCH' },
    paidUntil: null,
  });

  const support = await staffMember(site, 'support');
  expect(await support.must('/admin/payments', { state: 'MISMATCH' })).toMatchObject({
    total: 1,
    income: 0,
  });
  site.passTime(8 * DAY);
  await site.runJobs();
  expect((await asha.call('/user/info')).status).toBe(200);
});

test('an order counts once, however many hear of it at once', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  loseWebhooks(site);
  const { orderId, url } = await pressPay(asha);
  await finishCheckout(url, 'success');
  site.passTime(20_000);
  await Promise.all([
    site.runJobs(),
    ...[1, 2, 3, 4, 5].flatMap(() => [
      sendWebhook(site, orderId),
      asha.must('/user/paymentStatus'),
    ]),
  ]);
  expect(await paidUntil(asha)).toBe('2028-03-10T06:30:20.000Z');
  expect((await site.mailTo(asha.email)).filter(({ text }) => text.includes(orderId))).toHaveLength(
    1,
  );
});

test('with no webhook and no return, a job still settles the order', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  loseWebhooks(site);
  const { url } = await pressPay(asha);
  await finishCheckout(url, 'pending');
  site.passTime(MINUTE);
  await site.runJobs();
  await finishCheckout(url, 'success');
  expect(await paidUntil(asha)).toBeNull();
  site.passTime(MINUTE);
  await site.runJobs();
  expect(await paidUntil(asha)).not.toBeNull();
});

test('pressing Pay again leads to the same order, unless it failed, ran out or was paid', async ({
  site,
}) => {
  const asha = await member(site, 'unpaid');
  loseWebhooks(site);
  const presses = await Promise.all([1, 2, 3, 4].map(() => pressPay(asha)));
  expect(new Set(presses.map(({ url }) => url)).size).toBe(1);

  await finishCheckout(presses[0].url, 'failure');
  const second = await pressPay(asha);
  expect((await asha.must('/user/paymentStatus', presses[0])).payment.state).toBe('FAILED');
  site.passTime(19 * MINUTE);
  const third = await pressPay(asha);
  expect(new Set([presses[0], second, third].map(({ orderId }) => orderId)).size).toBe(3);

  await finishCheckout(third.url, 'success');
  expect((await asha.call('/user/makePayment')).code).toBe('ALREADY_PAID');
});

test('a gateway that is down gives a clear error, and leaves no order open', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  site.app.config.gateway.clientSecret = 'revoked';
  expect(await asha.call('/user/makePayment')).toMatchObject({
    status: 503,
    code: 'PAYMENTS_UNAVAILABLE',
  });
  site.app.config.gateway.clientSecret = 'demo-secret';
  expect((await pay(asha)).payment.state).toBe('COMPLETED');
});

test('a renewal adds a year to the later of today and the present end', async ({ site }) => {
  let asha = await member(site, 'incomplete');
  const signInAfter = async (days) => {
    site.passTime(days * DAY);
    asha = { ...asha, ...site.as((await site.visitor.must('/user/login', asha)).token) };
  };
  await signInAfter(330);
  expect((await pay(asha)).paidUntil).toBe('2029-03-10T06:30:00.000Z');
  await signInAfter(411);
  expect(await asha.must('/user/info')).toMatchObject({
    state: 'lapsed',
    nextStep: 'payment',
    mayPay: true,
  });
  expect((await pay(asha)).paidUntil).toBe('2030-03-20T06:30:00.000Z');
});

test('no second order opens while a debit for the first is under way', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  await finishCheckout((await pressPay(asha)).url, 'pending');
  site.passTime(19 * MINUTE);
  expect((await asha.call('/user/makePayment')).code).toBe('PAYMENT_IN_PROGRESS');
  site.passTime(2 * MINUTE);
  expect((await pay(asha)).payment.state).toBe('COMPLETED');
});

test('an order that was taken for failed still counts when it turns out paid', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  loseWebhooks(site);
  const { url } = await pressPay(asha);
  await site.app.db('payments').update({ state: 'FAILED', openFor: null });
  site.passTime(MINUTE);
  await site.runJobs();
  await finishCheckout(url, 'success');
  site.passTime(60 * MINUTE);
  await site.runJobs();
  expect(await paidUntil(asha)).not.toBeNull();
});

test('money that arrives after the account is deleted is set aside, not counted', async ({
  site,
}) => {
  const asha = await member(site, 'unpaid');
  const { orderId, url } = await pressPay(asha);
  await asha.must('/user/deleteUserProfile');
  await finishCheckout(url, 'success');
  await sendWebhook(site, orderId);
  expect(await (await staffMember(site, 'owner')).must('/admin/payments')).toMatchObject({
    payments: [{ state: 'UNCLAIMED', member: { id: null } }],
    income: 0,
  });
});

test('someone who has married is not charged for another year', async ({ site }) => {
  const asha = await member(site, 'lapsed');
  await asha.must('/user/married');
  expect((await asha.must('/user/info')).mayPay).toBe(false);
  expect((await asha.call('/user/makePayment')).code).toBe('PAYMENT_NOT_DUE');
});
