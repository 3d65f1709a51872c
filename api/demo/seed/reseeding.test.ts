import { expect, onTestFinished } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { Member } from '#api/features/members/model.ts';
import { newAccount, PASSWORD } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { DEMO_LOGINS } from './logins.ts';
import { seedDemo } from './seed-demo.ts';
import { everyone, signInMember, signInStaff } from './testing.ts';

test('the printed logins exist however few members are asked for', async ({ site }) => {
  await seedDemo(site.app, 0);
  const members = await everyone(await signInStaff(site, 'owner'));
  expect(new Set(members.map(({ mobileNumber }) => mobileNumber))).toEqual(
    new Set(Object.values(DEMO_LOGINS).slice(4)),
  );
});

test('a later run with the same or a smaller number changes nothing', async ({ site }) => {
  await seedDemo(site.app, 30);
  await (await signInMember(site, 'unpaid')).must('/user/deleteUserProfile');
  const owner = await signInStaff(site, 'owner');
  const before = await everyone(owner);
  await seedDemo(site.app, 30);
  expect(before).toHaveLength(29);
  expect(await everyone(owner)).toEqual(before);

  // As a run leaves it that was stopped before it counted its members.
  for (const table of ['tallies', 'tally_changes']) await site.app.db(table).delete();
  await site.app.db('settings').where({ name: 'demoMembersCounted' }).delete();
  await seedDemo(site.app, 12);
  expect(await everyone(owner)).toEqual(before);
  expect((await owner.must('/admin/users')).total).toBe(29);
});

test('two demos seeded at the same moment hold the same people', async ({ site }) => {
  const twin = await startTestSite();
  onTestFinished(() => twin.close());
  const [first, second] = await Promise.all(
    [site, twin].map(async (each) => {
      await seedDemo(each.app, 40);
      return everyone(await signInStaff(each, 'owner'));
    }),
  );
  expect(first).toEqual(second);
});

test('growing goes round those who signed up or left meanwhile', async ({ site }) => {
  await seedDemo(site.app, 20);
  const squatter = { ...newAccount(), mobileNumber: '9000100025' };
  await site.visitor.must('/user/create', squatter);
  const leaver = site.as((await site.visitor.must('/user/create', newAccount())).token);
  const { profileNumber } = await leaver.must('/user/info');
  await leaver.must('/user/deleteUserProfile');

  await seedDemo(site.app, 60);
  await site.visitor.must('/user/create', newAccount());

  const members = await everyone(await signInStaff(site, 'owner'));
  expect(members).toHaveLength(61);
  expect(members.map((member) => member.profileNumber)).not.toContain(profileNumber);
  const login = { mobileNumber: squatter.mobileNumber, password: PASSWORD };
  expect((await site.visitor.call('/user/login', login)).status).toBe(200);
});

test('a run that fails midway leaves nothing, and the next one starts afresh', async ({ site }) => {
  const { db } = site.app;
  await db.schema.renameTable('favourites', 'elsewhere');
  await expect(seedDemo(site.app, 60)).rejects.toThrow(/favourites/);
  for (const table of ['members', 'staff', 'payments', 'audit_events']) {
    expect(await db(table), table).toEqual([]);
  }

  await db.schema.renameTable('elsewhere', 'favourites');
  await seedDemo(site.app, 60);
  expect(await everyone(await signInStaff(site, 'owner'))).toHaveLength(60);
});

test('the routines find nothing to remove in the first day', async ({ site }) => {
  await seedDemo(site.app, 200);
  const files = await site.app.db('files').orderBy('id');
  site.passTime(DAY + HOUR);
  await site.runJobs();
  expect(await Member.query(site.app.db).resultSize()).toBe(200);
  expect(await site.app.db('files').orderBy('id')).toEqual(files);
});

test('there is a payment today even at the stroke of midnight', async ({ site }) => {
  site.passTime(12 * HOUR);
  await seedDemo(site.app, 0);
  const owner = await signInStaff(site, 'owner');
  expect((await owner.must('/admin/user/getDashboard')).totalIncomeToday).toBe(701);
});

test('no one is younger than a raised minimum age', async () => {
  const site = await startTestSite({
    MIN_AGE_FEMALE: '30',
    MIN_AGE_MALE: '30',
    MIN_AGE_OTHER: '30',
  });
  onTestFinished(() => site.close());
  await seedDemo(site.app, 60);
  const members = await everyone(await signInStaff(site, 'owner'));
  expect(Math.min(...members.flatMap(({ age }) => age ?? []))).toBe(30);
});
