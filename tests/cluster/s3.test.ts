import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '#api/platform/db/connect.ts';
import { isEmpty } from '#api/platform/storage/move-files.ts';
import { openFolder } from '#api/platform/storage/open-storage.ts';
import { createS3Storage } from '#api/platform/storage/s3.ts';
import { keysOf, testStoreContract } from '#api/platform/storage/testing/contract.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { createBucket, settingsOf } from './bucket.ts';

describe('the S3 store', () => {
  testStoreContract(async () => createS3Storage(await createBucket()));
});

test('a wrong setting is named, and is never taken for a missing file', async () => {
  const bucket = await createBucket();
  for (const [wrong, advice] of [
    [{ secretAccessKey: 'not-the-secret' }, 'S3_SECRET_ACCESS_KEY'],
    [{ accessKeyId: 'someone-else' }, 'S3_ACCESS_KEY_ID'],
    [{ bucket: 'no-such-bucket' }, 'S3_BUCKET'],
  ]) {
    const store = createS3Storage({ ...bucket, ...wrong });
    await expect(store.get('photos/ab/abc.webp')).rejects.toThrow(advice);
    await expect(store.has('photos/ab/abc.webp')).rejects.toThrow(advice);
  }
});

test('a listing goes on past its first page', async () => {
  const store = createS3Storage(await createBucket(), { keysPerPage: 2 });
  const keys = [1, 2, 3, 4, 5].map((index) => `photos/0${index % 2}/${index}.webp`).toSorted();
  for (const key of keys) await store.put(key, Buffer.from(key));
  expect(await keysOf(store)).toEqual(keys);
});

test("`sobat files move-to-s3` moves a stopped site's files", async () => {
  const bucket = await createBucket();
  const sobat = await createSobat({ ...settingsOf(bucket), DATA_DIR: '.' });
  onTestFinished(() => sobat.close());
  const [folder, store] = [openFolder(sobat.folder), createS3Storage(bucket)];
  const keys = ['documents/ab/abc.sealed', 'photos/cd/cde-full.webp'];
  for (const key of keys) await folder.put(key, Buffer.from(key));

  const server = await connect({ dataDir: sobat.folder, databaseUrl: null });
  await server.schema.createTable('settings', (table) => table.increments());
  const refused = await sobat.run(['files', 'move-to-s3']).finally(() => server.destroy());
  expect([refused.stderr, await isEmpty(store)]).toEqual([expect.stringMatching(/in use/), true]);

  expect(await sobat.run(['files', 'move-to-s3'])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/: 2\.\n$/),
  });
  for (const key of keys) expect(String(await store.get(key))).toBe(key);
  expect(await isEmpty(folder)).toBe(true);
});
