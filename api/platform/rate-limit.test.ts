import { expect } from 'vitest';
import { DAY } from '#shared/domain/calendar.ts';
import { test } from '#api/testing/site-per-test.ts';
import { insertMany } from './db/insert-many.ts';
import { transact } from './db/transact.ts';
import { spend, sweepRateLimits } from './rate-limit.ts';

test('the sweep takes expired counters a batch at a time, and spares the rest', async ({
  site,
}) => {
  const { app } = site;
  const once = { name: 'once', most: 1, per: DAY };
  await spend(app, once, 1);
  const expired = Array.from({ length: 2001 }, (_, n) => ({
    bucket: `old${n}`,
    used: 1,
    resetAt: app.now(),
  }));
  await transact(app, (tx) => insertMany(tx.db, 'rate_limits', expired));

  expect(await sweepRateLimits.run(app)).toEqual({ againIn: 0 });
  expect(await app.db('rate_limits')).toHaveLength(2);
  expect((await sweepRateLimits.run(app)).againIn).toBeGreaterThan(0);
  expect(await app.db('rate_limits')).toHaveLength(1);
  await expect(spend(app, once, 1)).rejects.toMatchObject({ code: 'RATE_LIMITED' });
});
