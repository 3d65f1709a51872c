import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { IdSet } from '#shared/domain/ids/id-set.ts';
import { isMysql } from '#api/platform/db/dialect.ts';
import { transact } from '#api/platform/db/transact.ts';
import { endAccess } from '#api/app/backup/after-restore/end-access.ts';
import { deleteMember } from '#api/features/privacy/deletion/delete-member.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
import { insertMembers, listed } from '#api/testing/listed.ts';
import { test } from '#api/testing/site-per-test.ts';
import { changeMember, lockMember, withMember } from '../store.ts';
import { currentIndex, SPARE_TEXTS } from './follow.ts';
import { repairEntries } from './repair.ts';

const anotherServer = ({ app }) => ({ ...app, config: { ...app.config } });
const idsOf = (ids) => new IdSet().addAll(ids).idsBetween();
const listedOn = async (server) =>
  idsOf((await currentIndex(server)).texts.listedAs.holding(['Female']));
const pause = async (tx, { id }) => changeMember(tx, await lockMember(tx, { id }), { pausedAt: 1 });

test('a server that was cut off catches up on bulk writes, changes and deletions', async ({
  site,
}) => {
  const [paused, deleted, kept] = [await listed(site), await listed(site), await listed(site)];
  const other = anotherServer(site);
  expect(await listedOn(other)).toEqual([paused.id, deleted.id, kept.id]);

  await transact(site.app, (tx) => pause(tx, paused));
  await withMember(site.app, deleted, (tx, row) => deleteMember(tx, 'system', row));
  // More than are read at once, and than a column lets change before it lists its holders again.
  const { details, status, paidUntil } = kept;
  const added = await insertMembers(site, Array(1100).fill({ details, status, paidUntil }));
  const expected = [kept, ...added].map(({ id }) => id);
  expect(await listedOn(other)).toEqual(expected);
  expect(await listedOn(anotherServer(site))).toEqual(expected);
  expect((await currentIndex(other)).everyone.has(deleted.id)).toBe(false);
  expect(await site.app.db('index_entries').where({ memberId: deleted.id }).pluck('facts')).toEqual(
    [''],
  );
});

test('a change that is rolled back is never seen, and one in a savepoint is', async ({ site }) => {
  const [first, second] = [await listed(site), await listed(site)];
  await listedOn(site.app);
  await transact(site.app, async (tx) => {
    const failing = transact(tx, (inner) =>
      pause(inner, first).then(() => Promise.reject(new Error('no'))),
    );
    await expect(failing).rejects.toThrow('no');
    await transact(tx, (inner) => pause(inner, second));
  });
  expect(await listedOn(site.app)).toEqual([first.id]);
});

test('a change that began first and commits last is not passed over', async ({ site, skip }) => {
  skip(!isMysql(site.app.db), 'SQLite has one writer.');
  const [slow, quick] = [await listed(site), await listed(site)];
  await transact(site.app, async (tx) => {
    await pause(tx, slow);
    await transact(site.app, (other) => pause(other, quick));
    expect(await listedOn(site.app)).toEqual([slow.id]);
  });
  expect(await listedOn(site.app)).toEqual([]);
});

test.for(['by Sobat', 'from a dump'])(
  'a server starts afresh after a restore %s',
  async (how, { site }) => {
    const { db } = site.app;
    const her = await listed(site);
    const [[entry], [head]] = [await db('index_entries'), await db('index_head')];
    await transact(site.app, (tx) => pause(tx, her));
    expect(await listedOn(site.app)).toEqual([]);

    await db('index_entries').update(entry);
    // By the time that a server is back, the restored log may have passed its place.
    if (how === 'by Sobat') await transact(site.app, endAccess);
    else await db('index_head').update(head);
    expect(await listedOn(site.app)).toEqual([her.id]);
  },
);

test("another version's entries are searched correctly at once, and a routine rewrites them", async ({
  site,
}) => {
  const { db } = site.app;
  const her = await listed(site, { diet: 'vegan' });
  const him = await signedIn(site, 'Male');
  const page = await him.must('/user/getProfile');
  const written = await db('index_entries');
  await db('index_entries').update({ revision: 0, facts: 'unreadable', card: 'unreadable' });
  expect(page.userData).toHaveLength(1);
  expect(await him.must('/user/getProfile')).toEqual(page);
  const { texts } = await currentIndex(anotherServer(site));
  expect(idsOf(texts.diet.holding(['vegan']))).toEqual([her.id]);

  await site.runJobs();
  expect(await db('index_entries')).toEqual(written);
});

test('the database has the last word on a page, which is filled again', async ({ site }) => {
  const him = await signedIn(site, 'Male');
  const women = [];
  for (let count = 0; count < 23; count++) women.unshift(await listed(site));
  await him.must('/user/getProfile');
  // As if they had paused between this server's look at the log and its reading of the cards.
  await site.app.db('listings').where('memberId', '>', women[13].id).delete();

  const { userData, hasMore } = await him.must('/user/getProfile');
  expect([userData.map(({ id }) => id), hasMore]).toEqual([
    women.slice(13).map(({ publicId }) => publicId),
    false,
  ]);
});

test('a server that missed a deletion until it was purged starts afresh', async ({ site }) => {
  const her = await listed(site);
  const other = anotherServer(site);
  expect(await listedOn(other)).toEqual([her.id]);
  await withMember(site.app, her, (tx, row) => deleteMember(tx, 'system', row));
  site.passTime(800 * DAY);
  await site.runJobs();
  expect(await site.app.db('index_entries')).toEqual([]);
  expect(await listedOn(other)).toEqual([]);
});

test('a repair brings search in step with members who were edited by hand', async ({ site }) => {
  const { db } = site.app;
  const [paused, deleted, lost, kept] = [
    await listed(site),
    await listed(site),
    await listed(site),
    await listed(site),
  ];
  await db('members').where({ id: paused.id }).update({ pausedAt: 1 });
  await db('members').where({ id: deleted.id }).delete();
  await db('index_entries').where({ memberId: lost.id }).delete();
  expect(await listedOn(site.app)).toEqual([paused.id, deleted.id, kept.id]);

  expect([await repairEntries(site.app), await repairEntries(site.app)]).toEqual([3, 0]);
  expect(await listedOn(site.app)).toEqual([lost.id, kept.id]);
  expect(await db('listings').orderBy('memberId').pluck('memberId')).toEqual([lost.id, kept.id]);
});

test('a repair corrects a listing whose entry is right', async ({ site }) => {
  const { db } = site.app;
  const [lost, paused] = [await listed(site), await listed(site)];
  const listings = await db('listings').where({ memberId: paused.id });
  await transact(site.app, (tx) => pause(tx, paused));
  await db('listings').delete();
  await db('listings').insert(listings);

  expect([await repairEntries(site.app), await repairEntries(site.app)]).toEqual([2, 0]);
  expect(await db('listings').pluck('memberId')).toEqual([lost.id]);
});

test('texts that edits have left behind do not pile up for ever', async ({ site }) => {
  const her = await listed(site);
  const index = await currentIndex(site.app);
  const needed = index.textCount();
  for (let edit = 0; edit < 2 * SPARE_TEXTS; edit++) index.texts.city.set(her.id, `town ${edit}`);
  expect((await currentIndex(site.app)).textCount()).toBe(needed);
  expect(await listedOn(site.app)).toEqual([her.id]);
});

test('a catch-up or a load that fails is made good by the next search', async ({ site }) => {
  const { db } = site.app;
  const [paused, kept] = [await listed(site), await listed(site)];
  const [running, starting] = [anotherServer(site), anotherServer(site)];
  await listedOn(running);
  await transact(site.app, (tx) => pause(tx, paused));

  await db.schema.renameTable('index_entries', 'out_of_reach');
  const tries = await Promise.allSettled([running, starting].map(listedOn));
  await db.schema.renameTable('out_of_reach', 'index_entries');
  expect(tries.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
  expect([await listedOn(running), await listedOn(starting)]).toEqual([[kept.id], [kept.id]]);
});
