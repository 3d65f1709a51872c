import { expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { finishCheckout, member, pay, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { changeMember, withMember } from '../members/store.ts';

/** Each of these faults strikes once, in this order, at its first chance. */
function cause(site, ...faults) {
  site.simulator.misbehave((possible) =>
    possible.includes(faults[0]) ? faults.shift() : undefined,
  );
}

async function payThrough(site, person, fault) {
  const { orderId, instrumentResponse } = await person.must('/user/makePayment');
  cause(site, fault);
  await finishCheckout(instrumentResponse.redirectInfo.url, 'success');
  return orderId;
}

const subjectsTo = async (site, person) =>
  (await site.mailTo(person.email)).map(({ subject }) => subject);
const dashboard = (owner) => owner.must('/admin/user/getDashboard');

test('a real second payment is flagged, and is kept or refunded once', async ({ site }) => {
  const [asha, meera] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const owner = await staffMember(site, 'owner');
  const seconds = [];
  for (const person of [asha, meera]) {
    seconds.push(await payThrough(site, person, 'lateSuccess'));
    await pay(person);
  }
  await site.simulator.catchUp();
  expect(await dashboard(owner)).toMatchObject({ totalIncome: 2804, flaggedPayments: 2 });
  const { payments } = await owner.must('/admin/payments', { only: 'flagged' });
  expect(payments.map(({ orderId }) => orderId)).toEqual(seconds.toReversed());

  const toldOfIt = async (person) => ({
    letters: (await subjectsTo(site, person)).filter((subject) => /than was due/.test(subject))
      .length,
    notifications: (await person.must('/user/notifications')).notifications.map(({ kind }) => kind),
    notDue: (await person.must('/user/payments')).payments.map(({ notDue }) => notDue),
  });
  await owner.must('/admin/payments/keep', { orderId: seconds[1] });
  expect(await toldOfIt(meera)).toEqual({ letters: 0, notifications: [], notDue: [false, false] });
  expect(await toldOfIt(asha)).toEqual({
    letters: 1,
    notifications: ['paidNotDue'],
    notDue: [false, true],
  });

  const request = { orderId: seconds[0], reason: 'doublePayment' };
  const clicks = await Promise.all(
    [1, 2, 3].map(() => owner.call('/admin/payments/refund', request)),
  );
  expect(clicks.map(({ code }) => code ?? 'done').sort()).toEqual([
    'ALREADY_REFUNDED',
    'ALREADY_REFUNDED',
    'done',
  ]);
  expect(site.simulator.ledger.refunds).toMatchObject([{ amount: 70_100, state: 'COMPLETED' }]);
  expect(await dashboard(owner)).toMatchObject({ totalIncome: 2103, flaggedPayments: 0 });
  expect((await asha.must('/user/info')).paidUntil).toBe('2028-03-10T06:30:00.000Z');
  expect((await meera.must('/user/info')).paidUntil).toBe('2029-03-10T06:30:00.000Z');
  expect(await toldOfIt(asha)).toMatchObject({
    notifications: ['refunded'],
    notDue: [false, false],
  });
  const told = (await site.mailTo(asha.email)).filter(({ subject }) => /refunded/.test(subject));
  expect(told).toMatchObject([{ text: expect.stringContaining('now runs until 10 Mar 2028') }]);
});

test('a refund survives failures and an outage, and then ends the year', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const { orderId } = (await pay(asha)).payment;
  site.passTime(DAY);
  const owner = await staffMember(site, 'owner');
  const refund = () => owner.must('/admin/payments/refund', { orderId, reason: 'ineligible' });

  for (const fault of ['refundRefused', 'refundNotEligible', 'lowBalance', 'refundFails']) {
    cause(site, fault);
    expect(await refund()).toMatchObject({ flagged: true, refund: { state: 'FAILED' } });
  }
  expect(site.logs.join('')).toContain('400 BF_034');
  expect((await owner.call('/admin/audit')).text).toContain('PhonePe: 400 BF_034');
  cause(site, 'serverError', 'serverError');
  expect(await refund()).toMatchObject({ flagged: false, refund: { state: 'PENDING' } });
  async function letTheJobTry() {
    site.passTime(2 * MINUTE);
    await site.runJobs();
  }
  await letTheJobTry();
  expect(site.simulator.ledger.refunds).toHaveLength(1);
  cause(site, 'slowRefund', 'serverError');
  await letTheJobTry();
  await letTheJobTry();
  expect(site.simulator.ledger.refunds.map(({ state }) => state)).toEqual(['FAILED', 'PENDING']);
  expect((await asha.must('/user/info')).state).toBe('incomplete');
  expect((await dashboard(owner)).totalIncome).toBe(701);

  cause(site);
  await site.simulator.catchUp();
  expect(await asha.must('/user/info')).toMatchObject({ state: 'lapsed', mayPay: true });
  expect(await dashboard(owner)).toMatchObject({ totalIncome: 0, totalIncomeToday: -701 });
  const period = { from: '2027-03-10', to: '2027-03-11' };
  const { days } = await owner.must('/admin/dashboard/trends', period);
  expect(days.map(({ income }) => income)).toEqual([701, -701]);
  for (const { day, income } of days) {
    const list = await owner.must('/admin/payments', { from: day, to: day });
    expect(list).toMatchObject({ total: 1, income });
  }

  site.passTime(2 * HOUR);
  const subjects = await subjectsTo(site, asha);
  expect(subjects.filter((subject) => /refunded|ended/.test(subject))).toEqual([
    'Sobat has refunded ₹701',
  ]);
});

test('money that bought nothing goes back as it came, and is never income', async ({ site }) => {
  const [asha, gone] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const owner = await staffMember(site, 'owner');
  const mismatched = await payThrough(site, asha, 'wrongAmount');
  const unclaimed = await payThrough(site, gone, 'lateSuccess');
  const refund = (orderId) => owner.call('/admin/payments/refund', { orderId, reason: 'mistake' });
  expect((await refund(unclaimed)).code).toBe('PAYMENT_NOT_RECEIVED');
  await gone.must('/user/deleteUserProfile');
  await site.simulator.catchUp();
  await pay(asha);

  const keep = await owner.call('/admin/payments/keep', { orderId: mismatched });
  expect(keep.code).toBe('PAYMENT_MUST_GO_BACK');
  expect(await dashboard(owner)).toMatchObject({ totalIncome: 701, flaggedPayments: 2 });
  for (const orderId of [mismatched, unclaimed]) {
    expect((await refund(orderId)).data.refund).toMatchObject({
      state: 'COMPLETED',
      receiptNumber: null,
    });
  }
  expect(site.simulator.ledger.refunds.map(({ amount }) => amount)).toEqual([70_250, 70_100]);
  expect(await dashboard(owner)).toMatchObject({ totalIncome: 701, flaggedPayments: 0 });
  expect((await asha.must('/user/info')).paidUntil).toBe('2028-03-10T06:30:00.000Z');
  expect(await subjectsTo(site, asha)).toContain('Sobat has refunded ₹702.50');
});

test('refunding a year long past leaves the present one alone', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const { orderId } = (await pay(asha)).payment;
  site.passTime(400 * DAY);
  const owner = await staffMember(site, 'owner');
  await owner.must('/admin/payments/record', { userId: asha.id });
  await owner.must('/admin/payments/refund', { orderId, reason: 'mistake', byHand: true });
  expect(site.simulator.ledger.refunds).toEqual([]);
  const { paidUntil } = await site.app.db('members').first();
  expect(new Date(paidUntil).toISOString()).toBe('2029-04-13T06:30:00.000Z');
});

test('a fee that lands after a suspension waits for an owner', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  const owner = await staffMember(site, 'owner');
  await payThrough(site, asha, 'lateSuccess');
  await site.app.db('members').update({ suspendedAt: site.app.now() });
  await site.simulator.catchUp();
  expect(await dashboard(owner)).toMatchObject({ totalIncome: 701, flaggedPayments: 1 });
});

test('a refund leaves no day over from the wait for approval, in a leap year too', async ({
  site,
}) => {
  site.passTime(Date.parse('2028-02-20T12:00:00+05:30') - site.app.now());
  const asha = await member(site, 'pending');
  const [{ orderId }] = (await asha.must('/user/payments')).payments;
  site.passTime(15 * DAY);
  const owner = await staffMember(site, 'owner');
  await owner.must('/admin/user/update', { userId: asha.id, status: 'ACTIVE' });
  expect((await asha.must('/user/info')).paidUntil).toBe('2029-03-07T06:30:00.000Z');
  await owner.must('/admin/payments/refund', { orderId, reason: 'ineligible' });
  expect((await asha.must('/user/info')).state).toBe('lapsed');
});

test('a refund that PhonePe will not take is flagged, until it does or is paid by hand', async ({
  site,
}) => {
  const orders = [];
  for (const _ of [1, 2]) orders.push((await pay(await member(site, 'unpaid'))).payment.orderId);
  let owner = await staffMember(site, 'owner');
  const refund = (orderId, byHand = false) =>
    owner.call('/admin/payments/refund', { orderId, reason: 'mistake', byHand });
  async function flaggedAfter(ms) {
    site.passTime(ms);
    await site.runJobs();
    owner = await staffMember(site, 'owner');
    const { payments } = await owner.must('/admin/payments', { only: 'flagged' });
    return payments.map(({ refund }) => refund.state);
  }

  site.simulator.misbehave((possible) => possible.find((fault) => fault === 'unauthorised'));
  for (const orderId of orders) await refund(orderId);
  expect(await flaggedAfter(10 * MINUTE)).toEqual([]);
  expect((await refund(orders[0], true)).code).toBe('ALREADY_REFUNDED');
  expect(await flaggedAfter(HOUR)).toEqual(['PENDING', 'PENDING']);
  const keep = await owner.call('/admin/payments/keep', { orderId: orders[0] });
  expect([keep.code, (await refund(orders[0])).code]).toEqual(Array(2).fill('ALREADY_REFUNDED'));
  expect((await refund(orders[0], true)).data).toMatchObject({
    flagged: false,
    refund: { state: 'COMPLETED', channel: 'byHand' },
  });

  cause(site, 'slowRefund');
  expect(await flaggedAfter(HOUR)).toEqual([]);
  await site.simulator.catchUp();
  expect(site.simulator.ledger.refunds).toMatchObject([{ originalMerchantOrderId: orders[1] }]);
  expect(await dashboard(owner)).toMatchObject({ totalIncome: 0, flaggedPayments: 0 });
});

test.for(['this version', 'version 0.3'])(
  'after a refund as not eligible by %s, paying again lists no one without a review',
  async (version, { site }) => {
    const asha = await member(site, 'active');
    const [{ orderId }] = (await asha.must('/user/payments')).payments;
    site.passTime(HOUR);
    const owner = await staffMember(site, 'owner');
    await owner.must('/admin/payments/refund', { orderId, reason: 'ineligible' });
    const rejected = { rejection: { reason: 'ineligible' } };
    expect(await asha.must('/user/info')).toMatchObject({ state: 'lapsed', ...rejected });
    if (version === 'version 0.3') {
      await withMember(site.app, { publicId: asha.id }, (tx, self) =>
        changeMember(tx, self, { status: 'ACTIVE', rejection: null }),
      );
    }

    site.passTime(MINUTE);
    const second = (await pay(asha)).payment;
    expect(await asha.must('/user/info')).toMatchObject({ state: 'rejected', ...rejected });
    expect(await site.app.db('listings')).toEqual([]);
    await asha.must('/user/resubmit');
    const { lastDecision } = await owner.must('/admin/user/get', { userId: asha.id });
    expect(lastDecision).toMatchObject({ status: 'REJECT', reason: 'ineligible' });

    // Once staff have approved her, a refund for another reason costs her only the year.
    await owner.must('/admin/user/update', { userId: asha.id, status: 'ACTIVE' });
    site.passTime(MINUTE);
    await owner.must('/admin/payments/refund', { orderId: second.orderId, reason: 'mistake' });
    await pay(asha);
    expect((await asha.must('/user/info')).state).toBe('active');
  },
);
