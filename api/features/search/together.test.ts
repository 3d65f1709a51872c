import { expect } from 'vitest';
import { isMysql } from '#api/platform/db/dialect.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { transact } from '#api/platform/db/transact.ts';
import { signedIn } from '#api/testing/acquaintances.ts';
import { createCaller } from '#api/testing/caller.ts';
import { insertMembers, listed } from '#api/testing/listed.ts';
import { test } from '#api/testing/site-per-test.ts';
import { readVisible } from './cards.ts';

test('searches that arrive together each get their own answer', async ({ site }) => {
  const women = [await listed(site), await listed(site), await listed(site)];
  const men = [];
  for (const [index, liked] of women.entries()) {
    const him = await signedIn(site, 'Male');
    await him.must('/user/favourites/add', { userId: liked.publicId });
    await him.must('/user/blocks/add', { userId: women.at(index - 1).publicId });
    men.push(him);
  }
  const callers = [...men, createCaller(site.url, 'no such token')];
  const search = async (caller) => {
    const { status, data } = await caller.call('/user/getProfile', {});
    return [status, data.userData?.map(({ id, favourite }) => [id, favourite])];
  };

  const alone = [];
  for (const caller of callers) alone.push(await search(caller));
  expect(alone.map(([status]) => status)).toEqual([200, 200, 200, 401]);
  expect(new Set(alone.map(String)).size).toBe(callers.length);

  const fiveOf = (items) => Array(5).fill(items).flat();
  expect(await Promise.all(fiveOf(callers).map(search))).toEqual(fiveOf(alone));
});

test('cards are read by key, though MySQL takes the tables for empty', async ({ site, skip }) => {
  const { db } = site.app;
  skip(!isMysql(db), 'SQLite keeps no statistics.');
  const tables = ['interests', 'favourites', 'dismissals', 'blocks'];
  const [him, her] = [await listed(site, { gender: 'Male' }), await listed(site)];
  const others = await insertMembers(
    site,
    Array.from({ length: 20 }, () => ({})),
  );
  const pairs = others.flatMap((by) =>
    others.map(({ id }) => ({ byId: by.id, memberId: id, createdAt: 1 })),
  );
  for (const table of tables) {
    await db.raw('alter table ?? stats_auto_recalc = 0', [table]);
    await db.raw('analyze table ??', [table]);
    const rows =
      table === 'interests' ? pairs.map((pair) => ({ ...pair, state: 'waiting' })) : pairs;
    await insertMany(db, table, rows);
    // As after a restart, which forgets the rows that were added since the last count.
    await db.raw("alter table ?? comment 'reopened'", [table]);
  }

  await transact(site.app, async (tx) => {
    async function rowsRead() {
      const [counters] = await tx.db.raw("show session status like 'Handler_read%'");
      return counters.reduce((sum, { Value }) => sum + Number(Value), 0);
    }
    const before = await rowsRead();
    const shown = await readVisible(tx, him, [her.id]);
    expect(shown.map(({ member }) => member.id)).toEqual([her.id]);
    expect((await rowsRead()) - before).toBeLessThan(pairs.length / 4);
  });
});
