import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { listed } from '#api/testing/listed.ts';
import { test } from '#api/testing/site-per-test.ts';
import { approved, approvedMan } from '#api/features/news/activity/testing.ts';

test('a saved search counts and announces who is new since it was opened', async ({ site }) => {
  const nikhil = await approvedMan(site);
  await listed(site, { city: 'Nashik' });
  const search = { name: 'नाशिक', city: 'Nashik', age: '20 to 40', caste: '' };
  const saved = await nikhil.must('/user/savedSearches/add', search);
  expect(saved.filters).toEqual({ city: 'Nashik', age: '20-40' });

  const newMatches = async () => (await nikhil.must('/user/savedSearches')).searches[0].newMatches;
  async function newsNextDay() {
    site.passTime(DAY);
    await site.runJobs();
    return (await nikhil.must('/user/notifications')).notifications;
  }
  expect(await newsNextDay()).toEqual([]);

  site.passTime(MINUTE);
  await listed(site, { city: 'Pune' });
  await listed(site, { city: 'Nashik' });
  await listed(site, { city: 'Nashik' }, { pausedAt: 1 });
  await (
    await approved(site, { city: 'Nashik' })
  ).must('/user/blocks/add', { userId: nikhil.userId });
  expect(await newMatches()).toBe(1);
  const [news] = await newsNextDay();
  expect(news).toMatchObject({ kind: 'newMatches', topic: saved.id, detail: 'नाशिक', from: null });

  // The same match is not announced twice.
  await nikhil.must('/user/notifications/read', { through: news.id });
  expect(await newsNextDay()).toEqual([{ ...news, read: true }]);

  await nikhil.must('/user/savedSearches/open', { searchId: saved.id });
  expect(await newMatches()).toBe(0);
  expect(await newsNextDay()).toEqual([]);
});

test('a member has ten searches at most, each with its own name, and no one else reaches them', async ({
  site,
}) => {
  const [nikhil, omkar] = [await approvedMan(site), await approvedMan(site, 'Omkar')];
  const save = (name, filters) => nikhil.call('/user/savedSearches/add', { name, ...filters });
  const searchId = (await save('Pune')).data.id;
  expect((await save(' Pune ')).code).toBe('SEARCH_NAME_TAKEN');
  expect((await save('Odd', { age: '40-20' })).fields).toHaveProperty('age');

  const answers = await Promise.all(Array.from({ length: 11 }, (_, n) => save(`Search ${n}`)));
  expect(answers.filter(({ code }) => code === 'SAVED_SEARCHES_FULL')).toHaveLength(2);

  expect((await omkar.must('/user/savedSearches')).searches).toEqual([]);
  for (const path of ['/user/savedSearches/open', '/user/savedSearches/remove']) {
    expect((await omkar.call(path, { searchId })).status).toBe(404);
  }
  await nikhil.must('/user/savedSearches/remove', { searchId });
  expect((await save('Pune')).status).toBe(200);
});
