import { expect } from 'vitest';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { approved, approvedMan } from '#api/features/news/activity/testing.ts';
import { ownData } from '#api/features/privacy/my-data/own-data.ts';

const notesOf = async (member) => (await member.must('/user/notes')).notes.map(({ note }) => note);

test('a note is sealed, is for its writer alone, and survives a cleared heart', async ({
  site,
}) => {
  const [asha, nikhil] = [await approved(site), await approvedMan(site)];
  const her = { userId: asha.userId };
  const note = 'Spoke to her uncle.\nमामा <b>साताऱ्याचे</b>';
  expect((await nikhil.call('/user/notes/save', { ...her, note })).code).toBe('NOT_A_FAVOURITE');

  await nikhil.must('/user/favourites/add', her);
  await nikhil.must('/user/notes/save', { ...her, note: 'A first thought' });
  await nikhil.must('/user/notes/save', { ...her, note });
  for (const bad of [{}, { note: 'x'.repeat(1001) }]) {
    expect((await nikhil.call('/user/notes/save', { ...her, ...bad })).status).toBe(400);
  }
  expect(await notesOf(nikhil)).toEqual([note]);
  expect(JSON.stringify(await allRows(site)) + site.logs.join('')).not.toContain('her uncle');

  const omkar = await approvedMan(site, 'Omkar');
  await omkar.must('/user/favourites/add', her);
  expect([await notesOf(omkar), await notesOf(asha)]).toEqual([[], []]);
  expect((await ownData(site.app, asha.row)).notes).toEqual([]);
  expect((await ownData(site.app, nikhil.row)).notes).toMatchObject([{ note }]);

  await nikhil.must('/user/favourites/remove', her);
  expect(await notesOf(nikhil)).toEqual([]);
  await nikhil.must('/user/favourites/add', her);
  expect(await notesOf(nikhil)).toEqual([note]);

  await asha.must('/user/blocks/add', { userId: nikhil.userId });
  expect(await notesOf(nikhil)).toEqual([]);
  expect((await nikhil.call('/user/notes/save', { ...her, note })).status).toBe(404);
  await asha.must('/user/blocks/remove', { userId: nikhil.userId });

  await nikhil.must('/user/notes/save', { ...her, note: ' ' });
  expect((await allRows(site)).favourite_notes).toEqual([]);
});
