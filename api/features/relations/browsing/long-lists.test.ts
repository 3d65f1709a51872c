import { expect } from 'vitest';
import { signedIn } from '#api/testing/acquaintances.ts';
import { listed } from '#api/testing/listed.ts';
import { test } from '#api/testing/site-per-test.ts';
import { changeMember, withMember } from '#api/features/members/store.ts';
import { Block } from './blocks.ts';
import { PhotoRequest } from './models.ts';

test('the list of blocks names no one who has withdrawn from view', async ({ site }) => {
  const her = await signedIn(site, 'Female');
  const now = site.app.now();
  const causes = [
    {},
    { withheldAt: now },
    { pausedAt: now },
    { suspendedAt: now },
    { paidUntil: now },
    { status: 'PENDING' },
  ] as const;
  for (const cause of causes) {
    const him = await signedIn(site, 'Male');
    await her.must('/user/blocks/add', him.ref);
    await withMember(site.app, him.row, (tx, self) => changeMember(tx, self, cause));
  }
  const { blocked } = await her.must('/user/blocks');
  expect(blocked.map(({ fullName }) => fullName !== '').toReversed()).toEqual(
    causes.map((_, index) => index === 0),
  );
});

test('blocks and photo requests come whole, or a page at a time', async ({ site }) => {
  const [blocker, asked] = [await signedIn(site, 'Female'), await signedIn(site, 'Female')];
  const men = [];
  // More than is read at once, with ties in time, and most of them paused.
  for (let count = 0; count < 205; count++) {
    const him = await listed(site, { gender: 'Male' }, { pausedAt: count % 50 < 2 ? null : 1 });
    const createdAt = site.app.now() + Math.floor(count / 7);
    await Block.query(site.app.db).insert({ byId: blocker.row.id, memberId: him.id, createdAt });
    const request = { byId: him.id, memberId: asked.row.id, createdAt, answer: 'waiting' } as const;
    await PhotoRequest.query(site.app.db).insert(request);
    men.unshift(him);
  }

  async function pages(caller, path, pageSize) {
    const all = [];
    let paging = pageSize ? { pageSize } : {};
    while (paging) {
      const { blocked, requests, nextCursor } = await caller.must(path, paging);
      all.push((blocked ?? requests.map(({ from }) => from)).map(({ id }) => id));
      paging = nextCursor && { pageSize, cursor: nextCursor };
    }
    return all;
  }
  const ids = men.map(({ publicId }) => publicId);
  const shown = men.filter(({ pausedAt }) => pausedAt === null).map(({ publicId }) => publicId);
  expect(await pages(blocker, '/user/blocks')).toEqual([ids]);
  expect(await pages(blocker, '/user/blocks', 150)).toEqual([ids.slice(0, 150), ids.slice(150)]);
  expect(await pages(asked, '/user/photoRequests')).toEqual([shown]);
  expect(await pages(asked, '/user/photoRequests', 5)).toEqual([shown.slice(0, 5), shown.slice(5)]);
});
