import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { listed } from '#api/testing/listed.ts';
import { ESSENTIALS, officeOwner, officeProfile } from '#api/testing/office-profiles.ts';
import { member, staffMember } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';

const idsOf = async (staff, query) =>
  (await staff.must('/admin/users', query)).userData.map(({ id }) => id);

test('each list holds its own members, and the filters narrow them', async ({ site }) => {
  const unpaid = await member(site, 'unpaid');
  const incomplete = await member(site, 'incomplete');
  site.passTime(DAY);
  const pending = await member(site, 'pending', { city: 'पुणे' });
  const rejected = await member(site, 'rejected', { city: 'Panaji', state: 'Goa' });
  const suspended = await member(site, 'suspended', { gender: 'Male', city: 'Nashik' });
  const support = await staffMember(site, 'support');

  for (const [query, people] of [
    [{}, [suspended, rejected, pending, incomplete, unpaid]],
    [{ status: 'PENDING' }, [pending]],
    [{ status: 'REJECT' }, [rejected]],
    [{ status: 'ACTIVE' }, [suspended]],
    [{ status: 'ACTIVE', suspended: false }, []],
    [{ status: 'INCOMPLETE' }, [incomplete, unpaid]],
    [{ stage: 'paid' }, [incomplete]],
    [{ reached: 'submitted' }, [suspended, rejected, pending]],
    [{ gender: 'male' }, [suspended]],
    [{ state: 'Goa' }, [rejected]],
    [{ city: 'pune' }, [pending]],
    [{ joinedTo: '10/03/2027' }, [incomplete, unpaid]],
    [{ submittedFrom: '2027-03-11', status: 'PENDING' }, [pending]],
  ]) {
    expect(await idsOf(support, query), JSON.stringify(query)).toEqual(people.map(({ id }) => id));
  }
});

test('one box finds a name, a mobile number, an e-mail address or a profile number', async ({
  site,
}) => {
  const meera = await member(site, 'pending', { firstName: 'मीरा', lastName: 'देशपांडे' });
  await listed(site, {}, { mobileNumber: '9111111111' });
  const support = await staffMember(site, 'support');
  const { profileNumber } = await meera.must('/user/info');
  const { mobileNumber, email, id } = meera;
  for (const fullName of [
    'deshpande',
    'मी',
    'Deshp',
    'देशपांडे',
    'Deshpande मीरा',
    'देश meera',
    `+91 ${mobileNumber}`,
    Number(mobileNumber),
    '90003',
    email.toUpperCase(),
    profileNumber,
    profileNumber.slice(2),
  ]) {
    expect(await idsOf(support, { fullName }), String(fullName)).toEqual([id]);
  }
  for (const fullName of ['%', '%@%', '...', 'meera patil'])
    expect(await idsOf(support, { fullName })).toEqual([]);
});

test('the box finds every number on a profile, and its old number, as people type them', async ({
  site,
}) => {
  await officeProfile(site, { oldNumber: 'V-1230', phones: ['020 2445 1299'] });
  const { id } = await officeProfile(site, {
    mobileNumber: '9822012345',
    phones: ['020 2445 1234', '2567890', '+44 7700 900123', '7020011122'],
    oldNumber: 'V/0123',
    userDetails: {
      personalDetails: ESSENTIALS,
      familyDetails: { motherMobileNumber: '8805566778' },
    },
  });
  const owner = await officeOwner(site);
  for (const fullName of [
    ['098220 12345', '91 98220 12345', '\u202A+91 98220\u201112345\u202C', '९८२२०१२३४५', '98220'],
    ['70200-11122', '70200', '+918805566778', '88055\u201366'],
    ['(020) 2445-1234', '+91 20 2445 1234', '2024451234', '2445 1234', '2567890', '0231-2567890'],
    ['+44 7700 900123', '0044 7700 900123', '07700 900123', '447700900123'],
    ['V/0123', 'v-123', 'v 123', 'V123', '123', '०१२३'],
  ].flat()) {
    expect.soft(await idsOf(owner, { fullName }), fullName).toEqual([id]);
  }
});

test('a selection is ticked rows, or a whole list but for some', async ({ site }) => {
  const [first, second] = [await officeProfile(site), await officeProfile(site)];
  await listed(site);
  const owner = await officeOwner(site);
  const select = (selection) => owner.call('/admin/users/ids', selection);
  const filters = { consent: 'missing' };
  expect((await select({ filters })).data.userIds).toEqual([first.id, second.id]);
  expect((await select({ filters, exceptIds: [first.id] })).data.userIds).toEqual([second.id]);
  expect((await select({ userIds: ['gone', first.id, first.id] })).data.userIds).toEqual([
    first.id,
  ]);
  expect((await select({ userIds: [] })).data.userIds).toEqual([]);
  for (const unclear of [{}, { filters, userIds: [first.id] }])
    expect((await select(unclear)).status).toBe(400);

  const exported = await owner.call('/admin/users/export', {
    ...filters,
    sort: 'paidUntil',
    format: 'csv',
    columns: ['profileNumber', 'oldNumber'],
  });
  expect(exported.text.match(/SB\d+/g)).toEqual([first.profileNumber, second.profileNumber]);
});

test('the box guesses how a spelling goes on only until it is a name', async ({ site }) => {
  const support = await staffMember(site, 'support');
  const rani = await member(site, 'pending', { firstName: 'राणी' });
  expect(await idsOf(support, { fullName: 'Rane' })).toEqual([rani.id]);
  const rane = await member(site, 'pending', { lastName: 'राणे' });
  expect(await idsOf(support, { fullName: 'Rane' })).toEqual([rane.id]);
  expect(await idsOf(support, { fullName: 'Ranee' })).toEqual([rani.id]);
});

test('a sort with ties repeats no one and skips no one; the pending list is oldest first', async ({
  site,
}) => {
  const everyone = [];
  for (let index = 0; index < 23; index++) {
    const change = { status: 'PENDING', submittedAt: 1000 - index };
    everyone.push({
      income: (index % 3) * 500_000,
      id: (await listed(site, { income: (index % 3) * 500_000 }, change)).publicId,
    });
  }
  const support = await staffMember(site, 'support');
  const pages = await Promise.all(
    [0, 1, 2, 3].map((page) => idsOf(support, { sort: 'income', page })),
  );
  expect(pages.map(({ length }) => length)).toEqual([10, 10, 3, 0]);
  expect(pages.flat()).toEqual(
    everyone.toSorted((a, b) => a.income - b.income).map(({ id }) => id),
  );

  const { userData, total } = await support.must('/admin/users', {
    status: 'PENDING',
    pageSize: 20,
  });
  expect([userData.length, total, userData[0].id]).toEqual([20, 23, everyone.at(-1).id]);
  expect((await support.call('/admin/users', { pageSize: 201 })).status).toBe(400);
});
