import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { VIEWS } from '#shared/profile/entry.ts';
import { FIELD } from '#shared/profile/fields.ts';
import { FILTERED_FIELDS, SEARCH_SORTS } from '#shared/profile/search.ts';
import { introduce, signedIn } from '#api/testing/acquaintances.ts';
import { listed } from '#api/testing/listed.ts';
import { test } from '#api/testing/site-per-test.ts';
import { changeMember, withMember } from '../members/store.ts';

test('a cursor cannot be read, made up, altered or used in another order', async ({ site }) => {
  const him = await signedIn(site, 'Male');
  for (let count = 0; count < 11; count++) await listed(site);
  const now = site.app.now();
  const refusalOf = async (sort, cursor) =>
    Object.keys((await him.call('/user/getProfile', { sort, cursor })).fields ?? {});

  for (const sort of SEARCH_SORTS) {
    const { nextCursor } = await him.must('/user/getProfile', { sort });
    expect((await him.must('/user/getProfile', { sort, cursor: nextCursor })).count).toBe(1);
    const bytes = Buffer.from(nextCursor, 'base64url');
    expect(bytes.toString('latin1')).not.toContain(String(now));

    bytes[bytes.length - 20] ^= 1;
    const madeUp = Buffer.from(`0.${now}.5`).toString('base64url');
    expect(await refusalOf(sort, madeUp)).toEqual(['cursor']);
    expect(await refusalOf(sort, bytes.toString('base64url'))).toEqual(['cursor']);
    const otherSort = SEARCH_SORTS.find((each) => each !== sort);
    expect(await refusalOf(otherSort, nextCursor)).toEqual(['cursor']);
  }
});

test('until approval, no search, hint or saved search confirms what a summary leaves out', async ({
  site,
}) => {
  const him = await signedIn(site, 'Male');
  const facts = { motherTongue: 'Marathi', state: 'Maharashtra' };
  const filters = Object.entries(facts).map(([filter, value]) => ({ [filter]: value }));
  for (const [index, filter] of [...filters, { city: 'Pune' }].entries()) {
    await him.must('/user/savedSearches/add', { name: `Search ${index}`, ...filter });
  }
  site.passTime(MINUTE);
  await listed(site, { ...facts, city: 'Pune' });
  const newMatches = async () =>
    (await him.must('/user/savedSearches')).searches.map((search) => search.newMatches);
  expect(await newMatches()).toEqual([1, 1, 1]);

  await withMember(site.app, him.row, (tx, self) => changeMember(tx, self, { status: 'PENDING' }));
  for (const filter of filters) {
    for (const path of ['/user/getProfile', '/user/searchHints', '/user/searchCount']) {
      expect(Object.keys((await him.call(path, filter)).fields ?? {})).toEqual(Object.keys(filter));
    }
  }
  expect(await newMatches()).toEqual([0, 0, 1]);
  site.passTime(DAY);
  await site.runJobs();
  const { notifications } = await him.must('/user/notifications');
  expect(notifications.map(({ detail }) => detail)).toEqual(['Search 2']);
});

test('a filter needs a field that members are shown, and never skin colour', () => {
  expect(FILTERED_FIELDS.filter((name) => !VIEWS.includes(FIELD[name].shown))).toEqual([]);
  expect(FILTERED_FIELDS).not.toContain('skinColor');
});

test("until approval, the summary's filters confirm no sub-caste or state", async ({ site }) => {
  const him = await signedIn(site, 'Male');
  await listed(site, { caste: 'Maratha', subCaste: '96 Kuli', city: 'Aurangabad', state: 'Bihar' });
  const filters = [{ caste: 'Maratha' }, { caste: '96 Kuli' }, { city: 'Aurangabad, Bihar' }];
  const counts = () =>
    Promise.all(filters.map(async (filter) => (await him.must('/user/searchCount', filter)).count));
  expect(await counts()).toEqual([1, 1, 1]);
  await withMember(site.app, him.row, (tx, self) => changeMember(tx, self, { status: 'PENDING' }));
  expect(await counts()).toEqual([1, 0, 0]);
});

test('no count confirms a change that waits for review', async ({ site }) => {
  const him = await signedIn(site, 'Male');
  await listed(site, {}, { waitingChanges: { marriageStatus: 'Divorced' } });
  expect(await him.must('/user/searchCount', { marriageStatus: 'Divorced' })).toEqual({ count: 0 });
});

test('photos on request count as photos only once they are shown', async ({ site }) => {
  const guarded = { shownPhotos: ['photo'], photoVisibility: 'onRequest' };
  const him = await signedIn(site, 'Male');
  const [asked, accepted] = [
    await signedIn(site, 'Female', guarded),
    await signedIn(site, 'Female', guarded),
  ];
  const withPhotos = async () => (await him.must('/user/searchCount', { hasPhoto: true })).count;
  await him.must('/user/photoRequests/send', asked.ref);
  expect(await withPhotos()).toBe(0);
  await asked.must('/user/photoRequests/answer', { ...him.ref, grant: true });
  await introduce(him, accepted);
  expect(await withPhotos()).toBe(2);
});
