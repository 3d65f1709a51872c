import fc from 'fast-check';
import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { placeOfQuarter } from '#shared/domain/horoscope/quarters.ts';
import { bandOfName } from '#shared/domain/names/test-helpers.ts';
import { SEARCH_FILTERS, SEARCH_SORTS } from '#shared/profile/search.ts';
import { chartOf } from '#api/domain/horoscope/chart.ts';
import { totalOf } from '#api/domain/horoscope/score.ts';
import { listed } from '#api/testing/listed.ts';
import { man, staffMember } from '#api/testing/people.ts';
import {
  anyDetails,
  anyTypedName,
  meetsFilter,
  PROFILE_FILTERS,
} from '#api/testing/plain-filter.ts';
import { raiseLastId } from '#api/platform/db/load-tables.ts';
import { addSampleFields } from '#api/testing/additions.ts';
import { test } from '#api/testing/site-per-test.ts';
import { fullNameOf } from '../members/details.ts';
import { changeMember, findMember, withMember } from '../members/store.ts';
import { deleteMember } from '../privacy/deletion/delete-member.ts';

const anyHoroscope = fc.oneof(
  fc.nat(107).map(placeOfQuarter),
  fc.nat(107).map((quarter) => ({ ...placeOfQuarter(quarter), rashi: null, pada: null })),
  fc.constantFrom({}, { gunaMilan: 'yes' }, { gunaMilan: 'no', nakshatra: 'Rohini' }),
);
const anyWoman = anyDetails(
  fc
    .tuple(
      anyHoroscope,
      fc.constantFrom('06:00', null),
      fc.constantFrom('Kashyap', 'कश्यप', 'Atri', null),
    )
    .map(([horoscope, timeOfBirth, gotra]) => ({ ...horoscope, timeOfBirth, gotra })),
);

const instant = fc.integer({ min: 1, max: 4 });
const anyStanding = fc.record({
  approvedAt: instant,
  activeAt: instant,
  shownPhotos: fc.constantFrom([], ['photo'], ['photo']),
  photoVisibility: fc.constantFrom('approvedMembers', 'approvedMembers', 'onRequest'),
  photosHiddenAt: fc.constantFrom(null, null, null, 1),
  pausedAt: fc.constantFrom(null, null, null, null, null, 1),
});

const FILTERS = {
  ...PROFILE_FILTERS,
  gotra: fc.constantFrom('Kashyap', ['Atri', 'कश्यप']),
  fullName: anyTypedName,
  minPoints: fc.integer({ min: 1, max: 24 }),
  hasPhoto: fc.constant(true),
  notViewed: fc.constant(true),
  notMyGotra: fc.constant(true),
  notMyRelatives: fc.constant(true),
};

test('any mix of filters finds and counts what a plain filter does, with writes in between', async ({
  site,
}) => {
  expect(Object.keys(FILTERS).toSorted()).toEqual(SEARCH_FILTERS.toSorted());
  await addSampleFields(await staffMember(site, 'owner'));
  const his = {
    gunaMilan: 'yes',
    timeOfBirth: null,
    gotra: 'Kashyap',
    relatedSurnames: 'Jadhav, पाटील',
  };
  const viewer = await man(site, 'active', his);
  const grooms = chartOf((await findMember(site.app, { publicId: viewer.id })).details).steps;

  const everyone = [];
  async function join(details, standing) {
    const row = await listed(site, {}, { details, ...standing });
    // Gaps between ids spread a few members over several slices of the index.
    if (everyone.push({ row }) % 25 === 0)
      await raiseLastId(site.app.db, 'members', row.id + 20_000);
  }
  const change = (her, changes) =>
    withMember(
      site.app,
      her.row,
      async (tx, row) => (her.row = await changeMember(tx, row, changes)),
    );
  const act = async (path, her) =>
    (await viewer.call(path, { userId: her.row.publicId })).status === 200;
  const WRITES = {
    join: (_her, details, standing) => join(details, standing),
    edit: (her, details) => change(her, { details }),
    move: (her, _details, standing) => change(her, standing),
    lapse: (her) => change(her, { paidUntil: site.app.now() }),
    renew: (her) => change(her, { paidUntil: site.app.now() + DAY }),
    view: async (her) => (her.viewed ||= await act('/user/profile', her)),
    block: async (her) => (her.hidden ||= await act('/user/blocks/add', her)),
    dismiss: async (her) => (her.hidden ||= await act('/user/notInterested/add', her)),
    async leave(her) {
      await withMember(site.app, her.row, (tx, row) => deleteMember(tx, 'system', row));
      everyone.splice(everyone.indexOf(her), 1);
    },
  };
  for (const given of fc.sample(fc.tuple(anyWoman, anyStanding), { seed: 701, numRuns: 80 }))
    await join(...given);

  const bandOf = ({ details }, typed) => (typed ? bandOfName(typed, fullNameOf(details)) : 0);
  function passes({ row, viewed }, [name, wanted]) {
    const { details, shownPhotos, photoVisibility, photosHiddenAt } = row;
    const totals = () =>
      chartOf(details).steps?.flatMap((bride) => grooms.map((groom) => totalOf(bride, groom)));
    const rules = {
      fullName: () => bandOf(row, wanted) >= 0,
      minPoints: () => Math.min(...(totals() ?? [0])) >= wanted,
      hasPhoto: () => shownPhotos.length > 0 && !photosHiddenAt && photoVisibility !== 'onRequest',
      notViewed: () => !viewed,
      notMyGotra: () => !['Kashyap', 'कश्यप'].includes(details.familyDetails.gotra),
      notMyRelatives: () => !['Patil', 'पाटील'].includes(details.personalDetails.lastName),
    };
    return rules[name] ? rules[name]() : meetsFilter(details, name, wanted);
  }

  const names = Object.keys(FILTERS);
  const anyRound = fc.record({
    values: fc.record(FILTERS),
    others: fc.subarray(names, { maxLength: 2 }),
    sort: fc.constantFrom(...SEARCH_SORTS),
    write: fc.tuple(
      fc.constantFrom(...Object.keys(WRITES), 'edit', 'view'),
      fc.nat(),
      anyWoman,
      anyStanding,
    ),
  });
  const narrowed = new Set();
  for (const [turn, round] of fc
    .sample(anyRound, { seed: 702, numRuns: 4 * names.length })
    .entries()) {
    const [write, pick, ...given] = round.write;
    await WRITES[write](everyone[pick % everyone.length], ...given);

    // Each filter has its turns: alone at first, and then among others.
    const name = names[turn % names.length];
    const chosen = [name, ...(turn < 2 * names.length ? [] : round.others)];
    const filters = Object.fromEntries(chosen.map((each) => [each, round.values[each]]));
    const visible = everyone.filter(
      ({ row, hidden }) => !hidden && !row.pausedAt && row.paidUntil > site.app.now(),
    );
    const at = round.sort === 'newest' ? 'approvedAt' : 'activeAt';
    const expected = visible
      .filter((her) => Object.entries(filters).every((filter) => passes(her, filter)))
      .map(({ row }) => ({ row, band: bandOf(row, filters.fullName) }))
      .toSorted((a, b) => a.band - b.band || b.row[at] - a.row[at] || b.row.id - a.row.id)
      .map(({ row }) => row.publicId);

    const found = [];
    for (let page = 0, next = {}; next; page++) {
      const answer = await viewer.must('/user/getProfile', {
        ...filters,
        sort: round.sort,
        ...next,
      });
      found.push(...answer.userData.map(({ id }) => id));
      expect(answer.hasMore, JSON.stringify(filters)).toBe(found.length < expected.length);
      next = answer.hasMore && (turn % 3 ? { cursor: answer.nextCursor } : { page: page + 1 });
    }
    expect(found, JSON.stringify(filters)).toEqual(expected);
    expect(await viewer.must('/user/searchCount', filters)).toEqual({ count: expected.length });
    if (expected.length > 0 && expected.length < visible.length) narrowed.add(name);
  }
  expect(names.filter((name) => !narrowed.has(name))).toEqual([]);
});
