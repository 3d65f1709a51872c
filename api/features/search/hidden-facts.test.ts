import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { SEARCH_SORTS } from '#shared/profile/search.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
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
    for (const path of ['/user/getProfile', '/user/searchHints']) {
      expect(Object.keys((await him.call(path, filter)).fields ?? {})).toEqual(Object.keys(filter));
    }
  }
  expect(await newMatches()).toEqual([0, 0, 1]);
  site.passTime(DAY);
  await site.runJobs();
  const { notifications } = await him.must('/user/notifications');
  expect(notifications.map(({ detail }) => detail)).toEqual(['Search 2']);
});
