import { expect } from 'vitest';
import { signedIn } from '#api/testing/acquaintances.ts';
import { createCaller } from '#api/testing/caller.ts';
import { listed } from '#api/testing/listed.ts';
import { test } from '#api/testing/site-per-test.ts';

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
