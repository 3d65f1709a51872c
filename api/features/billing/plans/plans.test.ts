import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { officeOwner } from '#api/testing/office-profiles.ts';
import { finishCheckout, member, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';

const addPlan = async (site, plan) =>
  (await officeOwner(site)).must('/admin/plans/save', { name: { en: 'Special' }, ...plan });

async function buy(payer, plan) {
  const { orderId, instrumentResponse } = await payer.must('/user/makePayment', {
    planId: plan.id,
  });
  await finishCheckout(instrumentResponse.redirectInfo.url, 'success');
  return payer.must('/user/paymentStatus', { orderId });
}

const mailOf = async (site, { email }) => (await site.mailTo(email)).map(({ text }) => text).join();

test('the site names plans only while it sells some, and always has one for everyone', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const asha = await member(site, 'unpaid');
  const retire = (planId, retired = true) => owner.call('/admin/plans/retire', { planId, retired });
  const offered = async () => (await site.visitor.must('/site')).plans?.map(({ price }) => price);
  expect(await offered()).toBeUndefined();

  const hidden = await addPlan(site, { price: 100, months: 12, online: false, genders: ['Male'] });
  expect(await offered()).toEqual([701]);
  expect((await asha.call('/user/getProfile')).text).toContain('choose a plan');
  expect((await asha.call('/user/makePayment', { planId: hidden.id })).code).toBe(
    'PLAN_UNAVAILABLE',
  );
  expect((await retire('standard')).code).toBe('NO_PLAN_LEFT');
  await retire(hidden.id);
  expect(await offered()).toBeUndefined();

  await addPlan(site, { price: 0, months: 12, genders: ['Female'] });
  await addPlan(site, { price: '₹1,100', months: 24 });
  await retire('standard');
  expect(await offered()).toEqual([0, 1100]);
  expect((await buy(asha, {})).payment).toMatchObject({ amount: 1100, plan: { months: 24 } });

  for (const [bad, field] of [
    [{ name: {} }, 'name.en'],
    [{ months: null }, 'months'],
    [{ months: 121 }, 'months'],
    [{ price: 1.5 }, 'price'],
    [{ genders: [] }, 'genders'],
  ]) {
    const plan = { name: { mr: 'खास' }, price: 5, months: 1, ...bad };
    expect(Object.keys((await owner.call('/admin/plans/save', plan)).fields)).toEqual([field]);
  }
});

test('a payment keeps the terms that its payer saw, to the refund', async ({ site }) => {
  const owner = await officeOwner(site);
  const plan = await addPlan(site, { price: 400, months: 6 });
  const [asha, late] = [await member(site, 'unpaid'), await member(site, 'unpaid')];
  const shown = { planId: plan.id, planVersion: plan.version, shownFee: 400 };
  const order = await asha.must('/user/makePayment', shown);

  const edit = { planId: plan.id, version: 1, name: { en: 'Other' }, price: 400, months: 2 };
  await owner.must('/admin/plans/save', edit);
  expect((await owner.call('/admin/plans/save', edit)).code).toBe('SETTINGS_CHANGED');
  expect((await late.call('/user/makePayment', shown)).code).toBe('PLAN_CHANGED');
  await owner.must('/admin/plans/retire', { planId: plan.id });
  expect(await asha.must('/user/makePayment', shown)).toEqual(order);

  await finishCheckout(order.instrumentResponse.redirectInfo.url, 'success');
  const { payment, paidUntil } = await asha.must('/user/paymentStatus');
  expect(paidUntil).toBe('2027-09-10T06:30:00.000Z');
  const { refund } = await owner.must('/admin/payments/refund', {
    orderId: order.orderId,
    reason: 'mistake',
    byHand: true,
  });
  for (const number of [payment.receiptNumber, refund.receiptNumber]) {
    expect(await asha.must('/user/receipt', { number })).toMatchObject({
      total: 400,
      plan: { name: { en: 'Special', mr: 'Special' }, months: 6 },
    });
  }
  expect((await asha.must('/user/info')).state).toBe('lapsed');
  expect((await owner.call('/admin/payments/export', { format: 'csv' })).text).toContain('Special');
});

test('a short plan is renewed, and reminded of, only near its end', async ({ site }) => {
  const plan = await addPlan(site, { price: 100, months: 1 });
  const asha = await member(site, 'unpaid');
  await buy(asha, plan);
  site.passTime(2 * DAY);
  expect((await asha.call('/user/makePayment', { planId: plan.id })).code).toBe('ALREADY_PAID');
  expect(await mailOf(site, asha)).not.toContain('ends on');

  site.passTime(23 * DAY);
  const mail = await mailOf(site, asha);
  expect(mail).toContain('Choose a plan to renew');
  expect(mail).not.toMatch(/year|₹701/);
  expect((await buy(asha, plan)).paidUntil).toBe('2027-05-10T06:30:00.000Z');
});

test('"until marriage" has no date and no renewal, and ends after the marriage', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const plan = await addPlan(site, { price: 5000, untilMarriage: true });
  const asha = await member(site, 'lapsed');
  const endless = { paidUntil: null, untilMarriage: true };
  expect(await buy(asha, plan)).toMatchObject(endless);
  expect(await asha.must('/user/info')).toMatchObject({
    ...endless,
    state: 'active',
    mayPay: false,
  });
  expect(await mailOf(site, asha)).toContain('runs until marriage');
  const { text } = await owner.call('/admin/users/export', {
    format: 'csv',
    columns: ['paidUntil'],
  });
  expect(text).toContain('Until marriage');

  await asha.must('/user/married', {});
  const stateAfter = async (days) => {
    site.passTime(days * DAY);
    await site.runJobs();
    const reader = await staffMember(site, 'support');
    return (await reader.must('/admin/user/get', { userId: asha.id })).member.state;
  };
  expect([await stateAfter(29), await stateAfter(2)]).toEqual(['active', 'lapsed']);
});

test("a brides' free plan needs no gateway, makes no income, and holds only a bride", async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const plan = await addPlan(site, { price: 0, months: 12, genders: ['Female'] });
  const groom = await member(site, 'unpaid');
  const { orderId } = await groom.must('/user/makePayment', { planId: plan.id, shownFee: 0 });
  expect(site.simulator.ledger.orders).toEqual([]);
  expect(await owner.must('/admin/payments')).toMatchObject({
    income: 0,
    payments: [{ method: 'free', receiptNumber: null }],
  });
  expect((await owner.call('/admin/payments/refund', { orderId, reason: 'mistake' })).status).toBe(
    409,
  );

  const saveAs = (gender) =>
    groom.call('/user/updateUser', { userDetails: sampleDetails({ gender }) });
  expect((await saveAs('Male')).fields).toHaveProperty(['personalDetails.gender']);
  expect((await saveAs('Female')).status).toBe(200);
  expect((await saveAs('Male')).status).toBe(400);

  await owner.must('/admin/payments/cancel', { orderId, reason: 'He is a groom' });
  expect((await groom.must('/user/info')).state).toBe('unpaid');
  await buy(groom, {});
  expect((await saveAs('Male')).status).toBe(200);
});
