// tests/cluster/ does the same with a real full disk, MySQL and bucket.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { member, newAccount } from '#api/testing/people.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { transact } from '../db/transact.ts';
import { picture } from '#api/documents/testing/samples.ts';
import { StoreError } from '../storage/s3.ts';

async function siteOnSqlite() {
  const site = await startTestSite({ DATABASE_URL: '' });
  onTestFinished(() => site.close());
  return site;
}

test('a full database refuses in the language asked for, and keeps what it had', async () => {
  const site = await siteOnSqlite();
  const { db } = site.app;
  const visitor = site.as(undefined, { 'Accept-Language': 'mr', 'User-Agent': 'x'.repeat(250) });
  await db.raw('pragma max_page_count = 1');

  const joined = [];
  let account, answer;
  do {
    account = newAccount();
    answer = await visitor.call('/user/create', account);
  } while (answer.status === 200 && joined.push(account.email) < 200);

  expect([answer.status, answer.code]).toEqual([503, 'UNAVAILABLE']);
  expect(answer.data.message).toContain('जागा संपली');
  expect(await db('members').orderBy('id').pluck('email')).toEqual(joined);

  // SQLite may end the transaction itself, so that rolling it back fails too.
  const cutShort = transact(site.app, async (tx) => {
    await tx.db.raw('rollback');
    throw new Error('The first cause');
  });
  await expect(cutShort).rejects.toThrow('The first cause');

  await db.raw('pragma max_page_count = 1000000');
  expect((await visitor.call('/user/create', account)).status).toBe(200);
});

test('an upload that cannot be stored says why, and works when it can', async () => {
  const site = await siteOnSqlite();
  const asha = await member(site, 'incomplete');
  const photo = await picture(120, 150).jpeg().toBuffer();
  const put = vi.spyOn(site.app.storage, 'put');

  for (const [error, words] of [
    [Object.assign(new Error('No space left'), { code: 'ENOSPC' }), 'run out of space'],
    [new StoreError('STORE_UNAVAILABLE', 'The bucket does not answer.'), 'just now'],
  ]) {
    put.mockRejectedValue(error);
    expect(await asha.upload('profilePhoto', photo)).toMatchObject({
      status: 503,
      code: 'UNAVAILABLE',
      data: { message: expect.stringContaining(words) },
    });
  }

  // The delay only gives an answer that does not wait for every size the time to come first.
  let isWriting = true;
  put.mockImplementationOnce(async () => {
    await sleep(100);
    isWriting = false;
  });
  expect([(await asha.upload('profilePhoto', photo)).status, isWriting]).toEqual([503, false]);

  put.mockRestore();
  const { data } = await asha.upload('profilePhoto', photo);
  expect((await asha.request(data.url)).status).toBe(200);
});
