import { expect } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { up as addPlans } from '#api/migrations/030-plans.ts';
import { listed } from '#api/testing/listed.ts';
import { officeOwner, officeProfile } from '#api/testing/office-profiles.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const RECORD = '/admin/payments/record';

async function clerkOf(site, name) {
  const clerk = await staffMember(site, 'support', name);
  const owner = await officeOwner(site);
  await owner.must('/admin/staff/update', { staffId: clerk.id, takesMoney: true });
  return clerk;
}

const newcomer = async (site) => (await officeProfile(site)).id;

test('a clerk takes money while an owner allows it, and the receipt bears the name', async ({
  site,
}) => {
  const [owner, clerk] = [await officeOwner(site), await clerkOf(site, 'Nitin')];
  const { id: userId } = await officeProfile(site, {
    userDetails: { personalDetails: { firstName: 'Gauri' } },
  });
  const slip = await clerk.must(RECORD, { userId, method: 'bank', reference: 'N1234' });
  expect(await clerk.must('/admin/payments/receipt', { number: slip.receiptNumber })).toMatchObject(
    { buyer: { name: 'Gauri' }, method: 'bank' },
  );
  await owner.must('/admin/staff/update', { staffId: clerk.id, takesMoney: false });
  expect((await clerk.call(RECORD, { userId: await newcomer(site) })).status).toBe(403);
});

test('an odd amount and a repeated reference each need confirming, with a reason', async ({
  site,
}) => {
  const [owner, clerk] = [await officeOwner(site), await clerkOf(site, 'Nitin')];
  const [first, second] = [await newcomer(site), await newcomer(site)];
  const cheque = { method: 'cheque', reference: 'AB 004512' };
  const atOnce = await Promise.all([
    owner.call(RECORD, { ...cheque, userId: first }),
    clerk.call(RECORD, { ...cheque, userId: second }),
  ]);
  expect(atOnce.map(({ code }) => code ?? 'done').sort()).toEqual(['CONFIRMATION_NEEDED', 'done']);

  const userId = await newcomer(site);
  const record = (more) => clerk.call(RECORD, { ...cheque, userId, amount: 7010, ...more });
  for (const reference of [
    'ab004512',
    'Ab-00 45 12',
    'AB ००४५१२',
    'UTR no: AB004512',
    'NEFT/AB004512',
  ]) {
    expect((await record({ reference })).fields).toEqual({
      amount: expect.stringContaining('₹7,010'),
      reference: expect.stringContaining('R/26-27/000001'),
    });
  }
  const reason = 'One cheque for two sisters';
  expect((await record({ confirmAmount: true, reason })).code).toBe('CONFIRMATION_NEEDED');
  const both = { confirmAmount: true, confirmReference: true };
  expect((await record(both)).fields).toHaveProperty('reason');
  expect((await record({ amount: 0, ...both, reason })).fields).toHaveProperty('amount');
  expect((await record({ ...both, reason })).data.receiptNumber).toBe('R/26-27/000002');
  expect((await record({ ...both, reason })).code).toBe('PAYMENT_NOT_DUE');
  const { events } = await owner.must('/admin/user/history', { userId });
  expect(events.filter(({ detail }) => detail.note === reason)).toHaveLength(2);
});

test('a cancelled slip keeps its number, gives its time back and leaves the books', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const plan = await owner.must('/admin/plans/save', {
    name: { en: 'Two' },
    price: 200,
    months: 2,
  });
  const [renewer, lapsed] = [
    await listed(site, {}, { paidUntil: site.app.now() + 21 * DAY }),
    await listed(site, {}, { paidUntil: site.app.now() - 3 * DAY }),
  ];
  const endOf = async (userId) =>
    (await owner.must('/admin/user/get', { userId })).member.paidUntil;
  const cancel = (orderId) =>
    owner.call('/admin/payments/cancel', { orderId, reason: 'Wrong person' });

  for (const [at, userId] of [renewer.publicId, lapsed.publicId, await newcomer(site)].entries()) {
    const before = await endOf(userId);
    const reference = ['4512', 'Chq no. 004512', '04512'][at];
    const slip = await owner.must(RECORD, { userId, planId: plan.id, method: 'cheque', reference });
    expect(slip.receiptNumber).toBe(`R/26-27/00000${at + 1}`);
    const other = { userId: await newcomer(site), method: 'cheque', reference: '004512' };
    expect((await owner.call(RECORD, other)).code).toBe('CONFIRMATION_NEEDED');

    const twice = await Promise.all([cancel(slip.orderId), cancel(slip.orderId)]);
    expect(twice.map(({ data }) => data.state)).toEqual(['CANCELLED', 'CANCELLED']);
    expect(await endOf(userId)).toBe(before);
    const receipt = await owner.must('/admin/payments/receipt', { number: slip.receiptNumber });
    expect(receipt.cancelledOn).toBe('2027-03-10');
    const refund = { orderId: slip.orderId, reason: 'mistake' };
    expect((await owner.call('/admin/payments/refund', refund)).code).toBe('PAYMENT_CANCELLED');
  }
  expect((await site.mailTo(renewer.email)).map(({ text }) => text).join()).toContain('cancelled');

  const [{ orderId }] = (await (await member(site, 'incomplete')).must('/user/payments')).payments;
  expect((await cancel(orderId)).code).toBe('NOT_CANCELLABLE');
  expect(await owner.must('/admin/payments')).toMatchObject({ total: 4, income: 701 });
  expect((await owner.must('/admin/user/getDashboard')).totalIncomeToday).toBe(701);
  const rows = (await owner.call('/admin/payments/export', { format: 'csv' })).text.split('\r\n');
  expect(rows[1]).toMatch(/Cancelled.*R\/26-27\/000001/);
  expect(rows[1]).not.toContain(',200');
});

test("the cash summary is a clerk's own for India's day, and everyone's for an owner", async ({
  site,
}) => {
  const people = [];
  while (people.length < 6) people.push(await newcomer(site));
  // To 00:30 on 11 March in India, which is still 10 March in UTC.
  site.passTime(12.5 * HOUR);
  const owner = await staffMember(site, 'owner', 'Sunanda');
  const clerk = await staffMember(site, 'reviewer', 'Meera');
  await owner.must('/admin/staff/update', { staffId: clerk.id, takesMoney: true });
  const take = (by, slip = {}) => by.must(RECORD, { userId: people.pop(), ...slip });

  const returned = await take(clerk);
  await take(clerk);
  await take(clerk, { method: 'upi', reference: '77' });
  await take(clerk, { paidOn: '2027-03-10' });
  await owner.must('/admin/payments/cancel', { ...(await take(clerk)), reason: 'Twice' });
  await take(owner, { method: 'bank', reference: '78' });
  await owner.must('/admin/payments/refund', { orderId: returned.orderId, reason: 'mistake' });

  const summary = (by, day?) => by.must('/admin/payments/cashSummary', day ? { day } : {});
  const own = await summary(clerk);
  expect(own).toMatchObject({
    day: '2027-03-11',
    clerks: [{ name: 'Meera', total: 2103, enteredLate: [{ amount: 701 }], paidBack: [] }],
  });
  expect(own.clerks[0].slips).toHaveLength(4);
  expect(own.clerks[0].methods.map(({ amount }) => amount)).toEqual([1402, 0, 701, 0]);
  expect((await summary(clerk, '2027-03-10')).clerks).toMatchObject([{ total: 701 }]);
  expect((await summary(owner)).clerks).toMatchObject([
    { name: 'Sunanda', total: 701, paidBack: [{ orderId: returned.orderId }] },
    own.clerks[0],
  ]);
});

test("a slip from 0.3 is in its taker's summary, holds its reference and can be cancelled", async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const cheque = { userId: await newcomer(site), method: 'cheque', reference: '004512' };
  const { orderId } = await owner.must(RECORD, cheque);
  await site.app.db('payments').update({ takenBy: null, referenceKey: null, added: null });
  await addPlans(site.app.db);

  expect((await owner.must('/admin/payments/cashSummary')).clerks).toMatchObject([{ total: 701 }]);
  const again = { ...cheque, userId: await newcomer(site) };
  expect((await owner.call(RECORD, again)).code).toBe('CONFIRMATION_NEEDED');
  await owner.must('/admin/payments/cancel', { orderId, reason: 'It bounced' });
  expect((await owner.must('/admin/user/get', cheque)).member.state).toBe('lapsed');
});
