import { expect } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

test("the cards count India's today, and income stays when a member goes", async ({ site }) => {
  site.passTime(12 * HOUR - 1);
  const yesterday = await member(site, 'incomplete');
  site.passTime(1);
  await member(site, 'incomplete');
  await (await member(site, 'unpaid')).must('/user/makePayment');
  const owner = await staffMember(site, 'owner');
  const cards = {
    totalUsers: 3,
    totalUsersToday: 2,
    totalIncome: 1402,
    totalIncomeToday: 701,
    married: 0,
    marriedHere: 0,
    flaggedPayments: 0,
    today: '2027-03-11',
  };
  expect(await owner.must('/admin/user/getDashboard')).toEqual(cards);
  await yesterday.must('/user/deleteUserProfile');
  expect(await owner.must('/admin/user/getDashboard')).toEqual({ ...cards, totalUsers: 2 });
});

test('every figure of the charts is right, and agrees with its list', async ({ site }) => {
  const [slow] = [
    await member(site, 'pending'),
    await member(site, 'pending'),
    await member(site, 'unpaid'),
  ];
  site.passTime(2 * DAY);
  await Promise.all(['rejected', 'pending', 'incomplete'].map((state) => member(site, state)));
  const owner = await staffMember(site, 'owner');
  await owner.must('/admin/user/update', { userId: slow.id, status: 'ACTIVE' });

  const period = { from: '2027-03-10', to: '2027-03-12' };
  const { days, funnel, backlog } = await owner.must('/admin/dashboard/trends', period);
  const quiet = {
    signUps: 0,
    income: 0,
    approved: 0,
    rejected: 0,
    waitedCount: 0,
    waitedMinutes: 0,
  };
  expect(days).toEqual([
    { ...quiet, day: '2027-03-10', signUps: 3, income: 1402 },
    { ...quiet, day: '2027-03-11' },
    {
      day: '2027-03-12',
      signUps: 3,
      income: 2103,
      approved: 1,
      rejected: 1,
      waitedCount: 2,
      waitedMinutes: 2880,
    },
  ]);
  expect(funnel.map(({ count }) => count)).toEqual([6, 5, 4, 4, 1]);
  expect(backlog.map(({ count }) => count)).toEqual([1, 1, 0, 0]);

  const members = async (query) => (await owner.must('/admin/users', query)).total;
  for (const { day, signUps, income, approved } of days) {
    expect(await members({ joinedFrom: day, joinedTo: day })).toBe(signUps);
    expect((await owner.must('/admin/payments', { from: day, to: day })).income).toBe(income);
    expect(
      (await owner.must('/admin/decisions', { from: day, to: day, status: 'ACTIVE' })).total,
    ).toBe(approved);
  }
  for (const { stage, count } of funnel) expect(await members({ reached: stage })).toBe(count);
  for (const band of backlog)
    expect(await members({ ...band, status: 'PENDING' })).toBe(band.count);
  expect((await owner.must('/admin/decisions', period)).averageMinutes).toBe(1440);
});

test('a marriage is counted even after the account has gone', async ({ site }) => {
  const [asha, meera] = [await member(site, 'pending'), await member(site, 'pending')];
  await asha.must('/user/married', { met: 'here' });
  await meera.must('/user/married');
  await asha.must('/user/deleteUserProfile');
  const cards = await (await staffMember(site, 'support')).must('/admin/user/getDashboard');
  expect(cards).toMatchObject({ married: 2, marriedHere: 1 });
});

test('a reversed or endless period is refused', async ({ site }) => {
  const owner = await staffMember(site, 'owner');
  for (const from of ['2027-03-11', '2020-01-01']) {
    expect(
      (await owner.call('/admin/dashboard/trends', { from, to: '2027-03-10' })).fields,
    ).toHaveProperty('to');
  }
});
