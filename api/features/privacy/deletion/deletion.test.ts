import { expect } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { man, member, PASSWORD, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows, storedFiles } from '#api/testing/snapshot.ts';

test.for(['herself', 'an owner'])(
  'a member deleted by %s is gone at once, files and all',
  async (by, { site }) => {
    const [asha, nikhil, owner] = [
      await member(site, 'active'),
      await man(site, 'active'),
      await staffMember(site, 'owner'),
    ];
    await nikhil.must('/user/favourites/add', { userId: asha.id });
    await (by === 'herself'
      ? asha.must('/user/deleteUserProfile')
      : owner.must('/admin/user/delete', { userId: asha.id }));

    expect((await asha.call('/user/info')).status).toBe(401);
    expect((await nikhil.must('/user/getProfile')).count).toBe(0);
    expect((await nikhil.must('/user/favourites')).userData).toEqual([]);
    for (const [caller, url] of [
      [nikhil, asha.photo],
      [owner, asha.photo],
      [owner, asha.document],
    ]) {
      expect((await caller.request(url)).status).toBe(404);
    }
    const open = JSON.stringify(await allRows(site));
    for (const trace of ['Asha', 'asha', asha.email, asha.mobileNumber])
      expect(open).not.toContain(trace);

    site.passTime(HOUR);
    const subjects = (await site.mailTo(asha.email)).map(({ subject }) => subject);
    expect(subjects).toContain('Your Sobat account is deleted');
    expect(subjects).not.toContain('Your Sobat profile is approved');
    expect(Object.keys(await storedFiles(site))).toHaveLength(4);
    const again = await site.visitor.must('/user/create', asha);
    expect(await site.as(again.token).must('/user/info')).toMatchObject({
      paidUntil: null,
      profileNumber: 'SB100003',
    });
  },
);

test('the sealed record is kept a year, then purged with the rest of her history', async ({
  site,
}) => {
  const asha = await member(site, 'active');
  await asha.must('/user/changeEmail', { email: 'later@example.com', password: PASSWORD });
  await asha.must('/user/deleteUserProfile');
  site.passTime(365 * DAY - HOUR);
  await site.runJobs();
  const [{ record }] = await site.app.db('sealed_members');
  expect(JSON.parse(site.app.vault.openText(record, 'sealed member 1'))).toMatchObject({
    mobileNumber: asha.mobileNumber,
    joinedFrom: '127.0.0.1',
  });

  site.passTime(HOUR);
  await site.runJobs();
  const rows = await allRows(site);
  expect(rows.sealed_members).toEqual([]);
  expect(JSON.stringify(rows)).not.toContain('@example.com');
  expect(rows.payments).toMatchObject([{ state: 'COMPLETED', amountPaise: 70_100 }]);
});

test('an unpaid account goes after seven days, unless a payment is on its way', async ({
  site,
}) => {
  const people = [
    await member(site, 'unpaid'),
    await member(site, 'unpaid'),
    await member(site, 'lapsed'),
  ];
  const remaining = async () => {
    await site.runJobs();
    return Promise.all(
      people.map(async (person) => (await person.call('/user/info')).status === 200),
    );
  };
  site.passTime(7 * DAY - HOUR);
  expect(await remaining()).toEqual([true, true, true]);
  site.passTime(HOUR);
  await people[1].must('/user/makePayment');
  expect(await remaining()).toEqual([false, true, true]);
  for (const _hour of [1, 2]) {
    site.passTime(HOUR);
    await site.runJobs();
  }
  // The order has failed by now, but a bank may still confirm it.
  expect(await remaining()).toEqual([false, true, true]);
  site.passTime(3 * DAY);
  expect(await remaining()).toEqual([false, false, true]);
});

test('a wrong or blank password deletes nothing', async ({ site }) => {
  const asha = await member(site, 'unpaid');
  for (const password of ['a-guess', '', null]) {
    expect((await asha.call('/user/deleteUserProfile', { password })).code).toBe('WRONG_PASSWORD');
  }
  await asha.must('/user/deleteUserProfile', { password: PASSWORD });
  expect((await asha.call('/user/info')).status).toBe(401);
});
