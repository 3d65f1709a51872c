import { expect } from 'vitest';
import { LISTED_AT_ONCE } from '#shared/domain/office.ts';
import { transact } from '#api/platform/db/transact.ts';
import { listed } from '#api/testing/listed.ts';
import { ESSENTIALS, officeOwner } from '#api/testing/office-profiles.ts';
import { test } from '#api/testing/site-per-test.ts';
import { addOfficeProfiles } from './create.ts';

const GROUNDS = { consent: 'paper', documentSeen: 'aadhaar', paidUntil: '2028-03-31' };

const importPeople = (site, people) =>
  transact(site.app, (tx) => {
    const base = {
      details: { personalDetails: ESSENTIALS },
      phones: ['9000500001'],
      language: 'mr',
    };
    return addOfficeProfiles(
      tx,
      'system',
      people.map((person) => ({ ...base, ...person })),
      'imported',
    );
  });

test('an owner lists a selection in one step, and learns who was left out and why', async ({
  site,
}) => {
  const owner = await officeOwner(site);
  const born = (dateOfBirth) => ({ details: { personalDetails: { ...ESSENTIALS, dateOfBirth } } });
  const [plain, dated, , , , engaged, withdrawn] = await importPeople(site, [
    {},
    { paidUntil: '2027-12-31' },
    { oldNumber: 'lapsed', paidUntil: '2026-01-31' },
    { oldNumber: 'ageless', ...born(undefined) },
    { oldNumber: 'young', ...born('2011-01-01') },
    { oldNumber: 'engaged', remark: 'लग्न ठरले' },
    { oldNumber: 'withdrawn' },
  ]);
  await owner.must('/admin/user/withdrawConsent', { userId: withdrawn.publicId });
  await listed(site, {}, { status: 'PENDING' });
  const list = (more) => owner.call('/admin/users/list', { filters: {}, ...GROUNDS, ...more });
  expect(Object.keys((await list({ paidUntil: '2020-01-01' })).fields)).toEqual(['paidUntil']);
  expect((await owner.must('/admin/users/list', { filters: {} })).listed).toBe(0);

  const { data } = await list();
  expect(data).toMatchObject({ total: 8, listed: 2, alreadyListed: 0, next: null });
  expect(data.notListed.map(({ oldNumber, gaps }) => [oldNumber, ...gaps])).toEqual([
    ['lapsed', 'membership'],
    ['ageless', 'dateOfBirth'],
    ['young', 'tooYoung'],
    ['engaged', 'remark'],
    ['withdrawn', 'consentWithdrawn'],
    [null, 'ownAccount'],
  ]);
  const read = async ({ publicId }) =>
    (await owner.must('/admin/user/get', { userId: publicId })).member;
  expect((await read(dated)).paidUntil).toMatch(/^2027-12-31/);
  expect(await owner.must('/admin/user/getDashboard')).toMatchObject({
    totalUsers: 8,
    totalUsersToday: 1,
    totalIncome: 0,
  });

  const withRemark = async () => (await owner.must('/admin/users', { hasRemark: true })).userData;
  expect(await withRemark()).toMatchObject([{ oldNumber: 'engaged' }]);
  const { version } = await read(engaged);
  await owner.must('/admin/user/edit', { userId: engaged.publicId, version, remark: null });
  expect(await withRemark()).toEqual([]);
  expect((await list()).data).toMatchObject({ listed: 1, alreadyListed: 2 });
  const { events } = await owner.must('/admin/user/history', { userId: plain.publicId });
  expect(events.map(({ action, actor, detail }) => [action, actor.name, detail])).toEqual([
    ['approved', 'Test owner', { reason: 'inSelection' }],
    ['membershipCarriedOver', 'Test owner', { to: '2028-03-31' }],
    ['documentSeen', 'Test owner', { reason: 'aadhaar' }],
    ['consentAttested', 'Test owner', { reason: 'paper' }],
    ['imported', null, {}],
  ]);
});

test('a long selection is gone through in turns, even as it shrinks', async ({ site }) => {
  const owner = await officeOwner(site);
  await importPeople(
    site,
    Array.from({ length: LISTED_AT_ONCE + 3 }, () => ({})),
  );
  const request = { filters: { status: 'INCOMPLETE' }, ...GROUNDS };
  const first = await owner.must('/admin/users/list', request);
  expect(first).toMatchObject({ total: LISTED_AT_ONCE + 3, listed: LISTED_AT_ONCE });
  const second = await owner.must('/admin/users/list', { ...request, after: first.next });
  expect(second).toMatchObject({ total: 3, listed: 3, next: null });
  expect((await owner.must('/admin/users', { status: 'ACTIVE' })).total).toBe(LISTED_AT_ONCE + 3);
});
