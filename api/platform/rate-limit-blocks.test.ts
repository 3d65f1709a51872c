import { expect } from 'vitest';
import { MINUTE } from '#shared/domain/calendar.ts';
import { test } from '#api/testing/site-per-test.ts';
import { spendInBlocks } from './rate-limit-blocks.ts';

const LIMIT = { name: 'tries', most: 70, per: MINUTE };

const isAllowed = (server, member) =>
  spendInBlocks(server, LIMIT, member).then(
    () => true,
    (error) => (error.code === 'RATE_LIMITED' ? false : Promise.reject(error)),
  );

async function allowedInTurn(servers, member) {
  let allowed = 0;
  for (let call = 0; call < 200; call++) {
    if (await isAllowed(servers[call % servers.length], member)) allowed++;
  }
  return allowed;
}

test('a limit spent in blocks is exact on one server, and within a block on two', async ({
  site,
}) => {
  const second = { ...site.app, config: { ...site.app.config } };
  expect(await allowedInTurn([site.app], 1)).toBe(70);
  expect(await allowedInTurn([site.app, second], 2)).toSatisfy(
    (calls) => calls >= 70 && calls <= 90,
  );

  const together = await Promise.all(Array.from({ length: 100 }, () => isAllowed(site.app, 3)));
  expect(together.filter(Boolean)).toHaveLength(70);

  await isAllowed(site.app, 4);
  site.passTime(MINUTE);
  expect([await allowedInTurn([site.app], 1), await allowedInTurn([site.app], 4)]).toEqual([
    70, 70,
  ]);
});
