import { expect } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { listed } from '#api/testing/listed.ts';
import { man, member, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';

const idsIn = ({ userData }) => userData.map(({ id }) => id);

async function everyPage(viewer, filters, between = async () => {}) {
  const found = [];
  let cursor;
  do {
    const page = await viewer.must('/user/getProfile', { ...filters, cursor });
    expect([page.count, page.hasMore]).toEqual([page.userData.length, page.nextCursor !== null]);
    found.push(...page.userData);
    cursor = page.nextCursor;
    await between();
  } while (cursor);
  return found;
}

const namesFound = async (viewer, fullName) =>
  (await everyPage(viewer, { fullName })).map(
    ({ userDetails }) => userDetails.personalDetails.fullName,
  );

async function named(site, ...names) {
  for (const name of names) {
    const [firstName, lastName] = name.split(' ');
    await listed(site, { firstName, middleName: null, lastName });
  }
}

test('pages and cursors agree and know when they end, and newcomers shift no one', async ({
  site,
}) => {
  const viewer = await man(site, 'pending');
  await named(
    site,
    ...Array(7).fill('Puja Kale'),
    ...Array(6).fill('Pooja Kale'),
    ...Array(7).fill('Poojashree Kale'),
  );
  const filters = { fullName: 'pooja' };
  const pages = await Promise.all(
    [0, 1, 2].map((page) => viewer.must('/user/getProfile', { ...filters, page })),
  );
  expect(pages.map(({ count, hasMore }) => [count, hasMore])).toEqual([
    [10, true],
    [10, false],
    [0, false],
  ]);

  const byCursor = await everyPage(viewer, filters, () => named(site, 'Pooja Newcomer'));
  expect(byCursor.map(({ id }) => id)).toEqual(pages.flatMap(idsIn));
  expect((await viewer.call('/user/getProfile', { cursor: 'made-up' })).fields).toHaveProperty(
    'cursor',
  );
});

test('a name is found in any case and order, by its start, and in either script, exact first', async ({
  site,
}) => {
  const viewer = await man(site, 'active');
  await named(
    site,
    'Pooja Patil',
    'पूजा पाटील',
    'Puja Patilkar',
    'Meera देशपांडे',
    "Anita D'Souza",
    'Rupa Naik-Nimbalkar',
  );
  expect(await namesFound(viewer, 'PATIL')).toEqual(['Pooja Patil', 'Puja Patilkar', 'पूजा पाटील']);
  expect(await namesFound(viewer, 'पाटील')).toEqual(['पूजा पाटील', 'Pooja Patil', 'Puja Patilkar']);
  expect(await namesFound(viewer, 'pat  poo')).toEqual([
    'Pooja Patil',
    'Puja Patilkar',
    'पूजा पाटील',
  ]);
  expect(await namesFound(viewer, 'puja')).toEqual(['Puja Patilkar', 'पूजा पाटील', 'Pooja Patil']);
  expect(await namesFound(viewer, 'Deshpande meera')).toEqual(['Meera देशपांडे']);
  expect(await namesFound(viewer, 'dsouza')).toEqual(["Anita D'Souza"]);
  expect(await namesFound(viewer, 'nimbal')).toEqual(['Rupa Naik-Nimbalkar']);
  for (const symbols of ['%', '_', 'P%', 'P_til', '...', '\\']) {
    expect(await namesFound(viewer, symbols), symbols).toEqual([]);
  }
});

test('a name is found as it is typed, joined or split, and after closer names', async ({
  site,
}) => {
  const viewer = await man(site, 'active');
  await named(
    site,
    'सायली देशमुख',
    'Sai Kiran',
    'Saikiran Rao',
    'कोमल विश्वास',
    'Rama Rao',
    'राम Rao',
  );
  for (const typed of ['D', 'De', 'Des', 'Desh', 'Deshm', 'Deshmu', 'Sayal Deshmuk']) {
    expect(await namesFound(viewer, typed), typed).toEqual(['सायली देशमुख']);
  }
  expect(await namesFound(viewer, 'saikiran')).toEqual(['Saikiran Rao', 'Sai Kiran']);
  expect(await namesFound(viewer, 'साई किरण')).toEqual(['Saikiran Rao', 'Sai Kiran']);
  expect(await namesFound(viewer, 'Biswas')).toEqual(['कोमल विश्वास']);
  expect(await namesFound(viewer, 'Rama')).toEqual(['Rama Rao', 'राम Rao']);
  expect(await namesFound(viewer, 'रामा')).toEqual(['Rama Rao']);
});

test('a new name replaces the old one in search', async ({ site }) => {
  const [asha, viewer] = [await member(site, 'active'), await man(site, 'active')];
  const owner = await staffMember(site, 'owner');
  const { version } = (await owner.must('/admin/user/get', { userId: asha.id })).member;
  const userDetails = sampleDetails({ lastName: 'Gokhale' });
  await owner.must('/admin/user/edit', {
    userId: asha.id,
    version,
    userDetails,
    reason: 'As on the card',
  });
  expect([await namesFound(viewer, 'patil'), await namesFound(viewer, 'gokhale')]).toEqual([
    [],
    ['Asha Ramesh Gokhale'],
  ]);
});

test('a choice is found however it was written, and no income is in no range', async ({ site }) => {
  const viewer = await man(site, 'active');
  const { publicId } = await listed(site, {
    caste: 'मराठा',
    city: 'पुणे',
    education: 'be',
    income: null,
  });
  const find = async (filters) => idsIn(await viewer.must('/user/getProfile', filters));
  expect(
    await find({ caste: 'maratha', city: 'Pune', education: 'B.E.', age: '', income: '' }),
  ).toEqual([publicId]);
  expect(await find({ income: '0-500000' })).toEqual([]);
});

test('someone born on 29 February is a year older on 1 March, in the filter as on the card', async ({
  site,
}) => {
  site.passTime(-10 * DAY);
  const viewer = await man(site, 'active');
  await listed(site, { dateOfBirth: '2000-02-29' });
  const agesIn = async (age) => (await everyPage(viewer, { age })).map((found) => found.age);
  expect([await agesIn('26-26'), await agesIn('27-27')]).toEqual([[26], []]);
  site.passTime(12 * HOUR);
  expect([await agesIn('26-26'), await agesIn('27-27')]).toEqual([[], [27]]);
});

test('using the site makes a member recently active', async ({ site }) => {
  const [first, second, viewer] = [
    await member(site, 'active'),
    await member(site, 'active'),
    await man(site, 'active'),
  ];
  site.passTime(2 * HOUR);
  await first.must('/user/info');
  expect(idsIn(await viewer.must('/user/getProfile'))).toEqual([second.id, first.id]);
  expect(idsIn(await viewer.must('/user/getProfile', { sort: 'recentlyActive' }))).toEqual([
    first.id,
    second.id,
  ]);
});

test('an empty search says which filter to drop', async ({ site }) => {
  const viewer = await man(site, 'active');
  await listed(site);
  const hints = async (filters) => (await viewer.must('/user/searchHints', filters)).drop;
  expect(await hints({ fullName: 'asha', city: 'Nagpur', age: '23-27' })).toEqual(['city']);
  expect(await hints({ fullName: 'zoya', city: 'Nagpur' })).toEqual([]);
});

test('a filter that cannot be applied is refused by name, in a search and when saved', async ({
  site,
}) => {
  const viewer = await man(site, 'active');
  for (const [filters, field] of [
    [{ notMyGotra: true }, 'notMyGotra'],
    [{ notMyRelatives: true }, 'notMyRelatives'],
    [{ ownFields: { own1: 'yes' } }, 'ownFields.own1'],
    [{ diet: ['vegan', 'carnivore'] }, 'diet'],
    [{ caste: [['Mali']] }, 'caste'],
    [{ city: Array(201).fill('Pune') }, 'city'],
    [{ hasPhoto: 'yes' }, 'hasPhoto'],
  ]) {
    for (const path of ['/user/getProfile', '/user/searchHints', '/user/savedSearches/add']) {
      expect(Object.keys((await viewer.call(path, { name: 'Mine', ...filters })).fields)).toEqual([
        field,
      ]);
    }
  }
});

test('a saved search keeps its lists and flags, and counts by them', async ({ site }) => {
  const viewer = await man(site, 'active');
  const filters = { caste: ['Mali', 'Maratha'], diet: 'vegan', notViewed: true };
  await viewer.must('/user/savedSearches/add', { name: 'Mine', ...filters, city: [] });
  site.passTime(HOUR);
  for (const diet of ['vegan', 'jain']) await listed(site, { diet });
  const [saved] = (await viewer.must('/user/savedSearches')).searches;
  expect([saved.filters, saved.newMatches]).toEqual([filters, 1]);
});

test('a profile that is not of interest is found by neither its name nor its number', async ({
  site,
}) => {
  const viewer = await man(site, 'active');
  const { id, publicId } = await listed(site);
  await viewer.must('/user/notInterested/add', { userId: publicId });
  const find = async (fullName) => idsIn(await viewer.must('/user/getProfile', { fullName }));
  expect([await find('asha'), await find(`SB${100_000 + id}`)]).toEqual([[], []]);
});

test('several values typed as one entry are each found, within the limit on values', async ({
  site,
}) => {
  const viewer = await man(site, 'active');
  for (const city of ['Kothrud, Pune', 'Mumbai', 'Nashik', 'Pune']) await listed(site, { city });
  const counted = (city) => viewer.call('/user/searchCount', { city });
  expect((await counted('Pune, Mumbai')).data).toEqual({ count: 3 });
  expect((await counted('Kothrud, Pune')).data).toEqual({ count: 1 });
  expect((await counted(Array(100).fill('Nashik or Mumbai'))).data).toEqual({ count: 2 });
  expect((await counted(Array(101).fill('Nashik or Mumbai'))).fields).toHaveProperty('city');
});
