import { expect } from 'vitest';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
import { listed } from '#api/testing/listed.ts';
import { test } from '#api/testing/site-per-test.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';

const idsIn = async (member, path, input) =>
  (await member.must(path, input)).userData.map(({ id }) => id);

test('a dismissed profile leaves search, matches and saved searches until it is undone', async ({
  site,
}) => {
  const him = await signedIn(site, 'Male');
  await him.must('/user/savedSearches/add', { name: 'Everyone' });
  site.passTime(MINUTE);
  const her = await signedIn(site, 'Female');
  site.passTime(DAY);
  await site.runJobs();
  expect((await him.must('/user/notifications')).notifications).toHaveLength(1);
  const found = async () => [
    await idsIn(him, '/user/getProfile'),
    await idsIn(him, '/user/matches'),
    (await him.must('/user/savedSearches')).searches[0].newMatches,
    await idsIn(him, '/user/notInterested'),
  ];
  const hers = () =>
    Promise.all(
      ['/user/getProfile', '/user/matches', '/user/notifications'].map((path) => her.must(path)),
    );
  const before = await hers();

  await him.must('/user/notInterested/add', her.ref);
  expect(await found()).toEqual([[], [], 0, [her.id]]);
  expect((await him.must('/user/notifications')).notifications).toEqual([]);
  expect(await hers()).toEqual(before);
  expect((await him.must('/user/profile', her.ref)).notInterested).toBe(true);

  await her.must('/user/interests/send', him.ref);
  await him.must('/user/interests/accept', her.ref);

  await him.must('/user/notInterested/remove', her.ref);
  await him.must('/user/notInterested/remove', her.ref);
  expect(await found()).toEqual([[her.id], [her.id], 1, []]);
});

test('the list is paged, and shows and takes only those who may be seen', async ({ site }) => {
  const him = await signedIn(site, 'Male');
  const women = [];
  for (let count = 0; count < 12; count++) {
    women.unshift(await listed(site));
    await him.must('/user/notInterested/add', { userId: women[0].publicId });
  }
  const paused = women.pop();
  await withMember(site.app, paused, (tx, her) => changeMember(tx, her, { pausedAt: 1 }));

  const { userData, nextCursor: cursor } = await him.must('/user/notInterested');
  const rest = await idsIn(him, '/user/notInterested', { cursor });
  expect([...userData.map(({ id }) => id), ...rest]).toEqual(women.map((her) => her.publicId));
  for (const userId of [paused.publicId, him.id, 'nobody']) {
    expect((await him.call('/user/notInterested/add', { userId })).status).toBe(404);
  }
  await him.must('/user/notInterested/remove', { userId: paused.publicId });
});

test('a full list refuses another, until someone on it has left', async ({ site }) => {
  const him = await signedIn(site, 'Male');
  const [her, another] = [await listed(site), await listed(site)];
  const { db } = site.app;
  const member = await db('members').where({ id: her.id }).first();
  const listing = await db('listings').where({ memberId: her.id }).first();
  const crowd = Array.from({ length: 2000 }, (_, index) => another.id + 1 + index);
  const rowsOf = {
    members: (id) => ({
      ...member,
      id,
      publicId: `c${id}`,
      email: `${id}@a.in`,
      mobileNumber: null,
    }),
    listings: (memberId) => ({ ...listing, memberId }),
    dismissals: (memberId) => ({ byId: him.row.id, memberId, createdAt: 1 }),
  };
  await db.transaction(async (tx) => {
    for (const [table, rowOf] of Object.entries(rowsOf))
      await insertMany(tx, table, crowd.map(rowOf));
  });
  const dismiss = async (userId) => (await him.call('/user/notInterested/add', { userId })).code;

  expect(await dismiss(her.publicId)).toBe('NOT_INTERESTED_FULL');
  expect(await dismiss(`c${crowd[0]}`)).toBeUndefined();
  await db('listings').where({ memberId: crowd[0] }).delete();
  expect(await dismiss(her.publicId)).toBeUndefined();
  expect(await dismiss(another.publicId)).toBe('NOT_INTERESTED_FULL');
});
