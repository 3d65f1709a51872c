import fc from 'fast-check';
import { expect } from 'vitest';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { placeOfQuarter } from '#shared/domain/horoscope/quarters.ts';
import { soundKeys } from '#shared/domain/names/sound.ts';
import { nameWords } from '#shared/domain/names/words.ts';
import { listed } from '#api/testing/listed.ts';
import { man, member, staffMember } from '#api/testing/people.ts';
import { sampleDetails } from '#api/testing/sample-details.ts';
import { test } from '#api/testing/site-per-test.ts';
import { chartOf } from '#api/domain/horoscope/chart.ts';
import { totalOf } from '#api/domain/horoscope/score.ts';
import { findMember } from '../members/store.ts';
import { findMatches } from './queries.ts';
import { queryPlans } from './query-plans.ts';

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

const soundsLike = (one, other) => soundKeys(one).some((key) => soundKeys(other).includes(key));

/** 0 for whole words, 1 for their starts, 2 for their sounds, -1 for no match. */
function bandOf({ firstName, lastName }, typed = '') {
  const own = nameWords(`${firstName} ${lastName}`);
  return [
    (word, wanted) => word === wanted,
    (word, wanted) => word.startsWith(wanted),
    (word, wanted) => word.startsWith(wanted) || soundsLike(word, wanted),
  ].findIndex((matches) =>
    nameWords(typed).every((wanted) => own.some((word) => matches(word, wanted))),
  );
}

test('any mix of filters finds what a plain filter over everyone finds, in order', async ({
  site,
}) => {
  const viewer = await man(site, 'active', { gunaMilan: 'yes', timeOfBirth: null });
  const seeker = await findMember(site.app, { publicId: viewer.id });
  const grooms = chartOf(seeker.details).steps;
  const traits = {
    marriageStatus: fc.constantFrom('Single', 'Divorced'),
    religion: fc.constantFrom('Hindu', 'Jain'),
    caste: fc.constantFrom('Maratha', 'Mali', null),
    motherTongue: fc.constantFrom('Marathi', 'Hindi', null),
    education: fc.constantFrom('B.E.', 'MBA'),
    state: fc.constantFrom('Maharashtra', 'Goa'),
    city: fc.constantFrom('Pune', 'Nashik'),
  };
  const figures = {
    age: fc.integer({ min: 22, max: 28 }),
    income: fc.constantFrom(0, 500_000, 800_000, 1_300_000),
    height: fc.integer({ min: 158, max: 164 }),
  };
  const instant = fc.integer({ min: 1, max: 4 });
  const person = fc.record({
    ...traits,
    ...figures,
    firstName: fc.constantFrom('Pooja', 'Puja', 'पूजा', 'Pallavi Prabha'),
    lastName: fc.constantFrom('Patil', 'पाटील', 'Patilkar', 'Gokhale'),
    approvedAt: instant,
    activeAt: instant,
    timeOfBirth: fc.constantFrom('06:00', null),
    horoscope: fc.oneof(
      fc.nat(107).map(placeOfQuarter),
      fc.nat(107).map((quarter) => ({ ...placeOfQuarter(quarter), rashi: null, pada: null })),
      fc.constantFrom({}, { gunaMilan: 'yes' }, { gunaMilan: 'no', nakshatra: 'Rohini' }),
    ),
  });
  const everyone = [];
  for (const { approvedAt, activeAt, ...own } of fc.sample(person, { seed: 701, numRuns: 60 })) {
    // On the birthday itself, or on the last day before the next.
    const dateOfBirth = activeAt % 2 ? `${2027 - own.age}-03-10` : `${2026 - own.age}-03-11`;
    const given = { ...own, ...own.horoscope, dateOfBirth, middleName: null };
    const { id, publicId, details } = await listed(site, given, { approvedAt, activeAt });
    const totals = chartOf(details).steps?.flatMap((bride) =>
      grooms.map((groom) => totalOf(bride, groom)),
    );
    const points = totals ? Math.min(...totals) : 0;
    everyone.push({ ...own, id, publicId, points, newest: approvedAt, recentlyActive: activeAt });
  }

  const rangeOf = (figure) =>
    fc.tuple(figure, figure).map((ends) => ends.toSorted((a, b) => a - b));
  const typedName = fc
    .subarray(['pooja', 'पूजा', 'p', 'pa', 'patil', 'पाटील', 'gokhale'], {
      minLength: 1,
      maxLength: 2,
    })
    .map((words) => words.join(' '));
  const anyFilter = fc.oneof(
    ...Object.entries(traits).map(([name, trait]) =>
      trait.filter(Boolean).map((value) => [name, value]),
    ),
    ...Object.entries(figures).map(([name, figure]) =>
      rangeOf(figure).map((range) => [name, range]),
    ),
    { weight: 5, arbitrary: typedName.map((typed) => ['fullName', typed]) },
    { weight: 3, arbitrary: fc.integer({ min: 1, max: 24 }).map((least) => ['minPoints', least]) },
  );
  const passes = (one, [name, wanted]) => {
    if (name === 'minPoints') return one.points >= wanted;
    if (name === 'fullName') return bandOf(one, wanted) >= 0;
    return Array.isArray(wanted)
      ? one[name] >= wanted[0] && one[name] <= wanted[1]
      : one[name] === wanted;
  };

  const plansUsed = new Set();
  const filterSets = fc.uniqueArray(anyFilter, { maxLength: 4, selector: ([name]) => name });
  await fc.assert(
    fc.asyncProperty(
      filterSets,
      fc.constantFrom('newest', 'recentlyActive'),
      async (filters, sort) => {
        const band = (one) => bandOf(one, Object.fromEntries(filters).fullName);
        const expected = everyone
          .filter((one) => filters.every((filter) => passes(one, filter)))
          .toSorted((a, b) => band(a) - band(b) || b[sort] - a[sort] || b.id - a.id);
        const asked = Object.fromEntries(
          filters.map(([name, value]) => [name, [value].flat().join('-')]),
        );
        const found = await everyPage(viewer, { ...asked, sort });
        expect(found.map(({ id }) => id)).toEqual(expected.map(({ publicId }) => publicId));

        // A site this small would never choose some of the plans, so force each in turn.
        for (let turn = 0, plans = 1; turn < plans; turn++) {
          const inTurn = (_scope, _gender, wanted) => {
            const all = queryPlans(wanted);
            plans = all.length;
            plansUsed.add(all[turn].index ?? 'listing_names');
            return all[turn];
          };
          const find = (search) =>
            findMatches(site.app, seeker, { filters: asked, sort, ...search }, inTurn);
          const first = await find({ limit: 3 });
          const rest = first.length > 0 ? await find({ limit: 99, after: first.at(-1) }) : [];
          expect([...first, ...rest].map(({ memberId }) => memberId)).toEqual(
            expected.map(({ id }) => id),
          );
        }
      },
    ),
    {
      seed: 701,
      numRuns: 80,
      examples: [
        [
          [
            ['caste', 'Mali'],
            ['city', 'Pune'],
          ],
          'newest',
        ],
      ],
    },
  );
  expect(plansUsed.size).toBe(14);
});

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
  expect(await namesFound(viewer, 'पाटील')).toEqual(['पूजा पाटील', 'Pooja Patil']);
  expect(await namesFound(viewer, 'pat  poo')).toEqual(['Pooja Patil']);
  expect(await namesFound(viewer, 'puja')).toEqual(['Puja Patilkar', 'पूजा पाटील', 'Pooja Patil']);
  expect(await namesFound(viewer, 'Deshpande meera')).toEqual(['Meera देशपांडे']);
  expect(await namesFound(viewer, 'dsouza')).toEqual(["Anita D'Souza"]);
  expect(await namesFound(viewer, 'nimbal')).toEqual(['Rupa Naik-Nimbalkar']);
  for (const symbols of ['%', '_', 'P%', 'P_til', '...', '\\']) {
    expect(await namesFound(viewer, symbols), symbols).toEqual([]);
  }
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
