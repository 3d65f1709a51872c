// The S3 store meets the same contract in tests/cluster/s3.test.ts, where there is a real one.
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readS3 } from '../config/s3.ts';
import { createDiskStorage } from './disk.ts';
import { isEmpty, moveFiles } from './move-files.ts';
import { createS3Storage } from './s3.ts';
import { keysOf, testStoreContract } from './testing/contract.ts';

const S3 = {
  S3_ENDPOINT: 'https://s3.example.com',
  S3_REGION: 'ap-south-1',
  S3_BUCKET: 'sobat-files',
  S3_ACCESS_KEY_ID: 'invented-id',
  S3_SECRET_ACCESS_KEY: 'invented-secret',
};

async function onDisk() {
  const folder = await mkdtemp(path.join(tmpdir(), 'sobat-store-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return createDiskStorage(path.join(folder, 'files'));
}

describe('the disk store', () => {
  testStoreContract(onDisk);
});

test('S3 needs all of its settings, and borrows none of those of AWS', () => {
  expect(readS3({ AWS_ACCESS_KEY_ID: 'other', S3_BUCKET: ' ' })).toBeNull();
  for (const name of Object.keys(S3)) {
    expect(() => readS3({ ...S3, [name]: '' })).toThrow(`${name} must be set`);
  }
  expect(() => readS3({ ...S3, S3_BUCKET: 's3://files' })).toThrow('S3_BUCKET must be');
  const withBucket = { ...S3, S3_ENDPOINT: `${S3.S3_ENDPOINT}/files` };
  expect(() => readS3(withBucket)).toThrow('S3_ENDPOINT must be');
});

test.each([
  ['says nothing', () => {}, 200, 'STORE_UNAVAILABLE'],
  [
    'stalls in the middle of a file',
    (response) => response.writeHead(200, { 'Content-Length': 10 }).write('half'),
    200,
    'STORE_UNAVAILABLE',
  ],
  [
    'breaks off in the middle of a file',
    (response) =>
      response.writeHead(200, { 'Content-Length': 10 }).write('half', () => response.destroy()),
    undefined,
    'STORE_UNAVAILABLE',
  ],
  [
    'is no store',
    (response) => response.writeHead(404).end('Not here'),
    undefined,
    'STORE_UNAVAILABLE',
  ],
  ['is full', (response) => response.writeHead(507).end(), undefined, 'STORE_FULL'],
])('a bucket that %s is an error, never a missing file', async (_name, answer, timeoutMs, code) => {
  const server = createServer((_request, response) => answer(response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const S3_ENDPOINT = `http://127.0.0.1:${server.address().port}`;
  const store = createS3Storage(readS3({ ...S3, S3_ENDPOINT }), { timeoutMs });
  await expect(store.get('photos/ab/abc.webp')).rejects.toMatchObject({
    code,
    message: expect.stringContaining(`The bucket ${S3_ENDPOINT}/sobat-files`),
  });
});

test('moving files loses none when it is cut short, and overwrites none', async () => {
  const [from, to] = [await onDisk(), await onDisk()];
  const keys = Array.from({ length: 30 }, (_, index) => `photos/${index % 3}/${index}`).toSorted();
  for (const key of keys) await from.put(key, Buffer.from(key));

  const garbling = { ...to, put: () => Promise.resolve() };
  await expect(moveFiles(from, garbling)).rejects.toThrow('did not give back');
  expect(await keysOf(from)).toEqual(keys);

  let room = 10;
  const filling = {
    ...to,
    put: (...args) => (room-- > 0 ? to.put(...args) : Promise.reject(new Error('Full'))),
  };
  await expect(moveFiles(from, filling)).rejects.toThrow('Full');
  const [copied, changed] = await keysOf(from);
  await to.put(copied, Buffer.from(copied));
  await to.put(changed, Buffer.from('blacked out since'));

  expect(await moveFiles(from, to)).toEqual({ moved: 19, differing: [changed] });
  for (const key of keys) {
    expect(String(await to.get(key))).toBe(key === changed ? 'blacked out since' : key);
  }
  expect([await keysOf(from), await isEmpty(from)]).toEqual([[changed], false]);
  await from.remove(changed);
  expect(await isEmpty(from)).toBe(true);
});
