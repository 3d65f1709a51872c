import { spawnSync } from 'node:child_process';
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { newSecretKey } from '#api/platform/crypto/tokens.ts';
import { connect } from '#api/platform/db/connect.ts';
import { picture } from '#api/documents/testing/samples.ts';
import { createCaller } from '#api/testing/caller.ts';
import { newAccount } from '#api/testing/people.ts';
import { createSobat } from '#api/testing/sobat-process.ts';

const MEGABYTES = 16;

const refusal = (words) => ({
  status: 503,
  code: 'UNAVAILABLE',
  data: { message: expect.stringContaining(words) },
});

test('a full disk is a clear 503, loses nothing, and needs no restart', async ({ skip }) => {
  const sobat = await createSobat({ SECRET_KEY: newSecretKey() });
  onTestFinished(() => sobat.close());
  const disk = path.join(sobat.folder, 'data');
  await mkdir(disk);
  const mounted = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${MEGABYTES}m`, 'tmpfs', disk]);
  skip(mounted.status !== 0, 'It takes root on Linux to mount a small disk.');
  onTestFinished(() => void spawnSync('umount', ['--lazy', disk]));

  let server = await sobat.start(['serve'], { TMPDIR: disk });
  const db = await connect({ dataDir: disk, databaseUrl: null });
  onTestFinished(() => db.destroy());
  const visitor = createCaller(server.url, undefined, { 'Accept-Language': 'mr' });
  const asha = createCaller(server.url, (await visitor.must('/user/create', newAccount())).token);
  await db('members').update({ paidUntil: Date.parse('2099-01-01') });
  const photo = await picture(120, 150).jpeg().toBuffer();
  const kept = (await asha.upload('profilePhoto', photo)).data.url;

  // One of the routines that run at the start empties SQLite's log, which would make room.
  const routines = () => db('jobs').whereRaw('name = kind');
  const isIdle = ({ attempts, runAt }) => attempts === 0 && runAt > Date.now();
  await expect.poll(async () => (await routines()).every(isIdle)).toBe(true);
  const ballast = path.join(disk, 'ballast');
  await expect(writeFile(ballast, Buffer.alloc(MEGABYTES << 20))).rejects.toThrow('ENOSPC');
  expect(await asha.upload('profilePhoto', photo)).toMatchObject(refusal('run out of space'));

  // SQLite's journal may have room to spare for a while.
  const joined = await db('members').pluck('email');
  let account, answer;
  do {
    account = newAccount();
    answer = await visitor.call('/user/create', account);
  } while (answer.status === 200 && joined.push(account.email) < 200);
  expect(answer).toMatchObject(refusal('जागा संपली'));
  expect((await asha.request(kept)).status).toBe(200);
  expect((await asha.call('/user/paymentStatus')).status).toBe(200);
  expect(await visitor.call('/ready')).toMatchObject(refusal('जागा संपली'));

  // A server that is killed meanwhile starts again, and serves the same reads.
  await server.stop('SIGKILL');
  server = await sobat.start(['serve'], { TMPDIR: disk, PORT: new URL(server.url).port });
  expect((await asha.call('/user/paymentStatus')).status).toBe(200);

  await rm(ballast);
  expect(await db('members').orderBy('id').pluck('email')).toEqual(joined);
  expect((await visitor.call('/user/create', account)).status).toBe(200);
  expect((await asha.upload('profilePhoto', photo)).status).toBe(200);
  await expect
    .poll(async () => (await visitor.call('/ready')).status, { timeout: 15_000 })
    .toBe(200);
  expect(await db.raw('pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  const files = await readdir(disk, { recursive: true });
  expect(files.filter((name) => name.endsWith('.partial'))).toEqual([]);
  expect((await server.stop()).code).toBe(0);
});
