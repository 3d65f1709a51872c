import { existsSync } from 'node:fs';
import { cp, mkdir, open, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { startMemberSession } from '#api/features/access/member-sessions.ts';
import { findMember } from '#api/features/members/store.ts';
import { recountTallies } from '#api/features/tallies/upkeep.ts';
import { migrations } from '#api/migrations/all.ts';
import { sqliteFile } from '#api/platform/db/connect.ts';
import { transact } from '#api/platform/db/transact.ts';
import { insertMembers } from '#api/testing/listed.ts';
import { readRelease } from '#api/testing/release-answers.ts';
import { vapidKeys } from '#api/features/news/push/keys.ts';
import { resealSite } from '../reseal-site.ts';
import { withArchive } from './archive-reader.ts';
import { createArchiveWriter } from './archive-writer.ts';
import { backUp } from './back-up.ts';
import { KIND, preambleOf } from './format.ts';
import { restore } from './restore.ts';
import {
  contentsOf,
  copyExactly,
  emptyFolder,
  emptyPlace,
  inDatabase,
  scratchFolder,
  serve,
} from './testing/places.ts';
import { verifyArchive } from './verify.ts';

// Each folder has a backup of invented people as a release wrote it. It is never edited.
const BACKUPS = path.join(import.meta.dirname, '../../migrations/backups');
const RELEASES = path.join(import.meta.dirname, '../../migrations/releases');

async function stored(folder) {
  const answers = JSON.parse(await readFile(path.join(folder, 'answers.json'), 'utf8'));
  const keys = { secretKey: Buffer.from(answers.secretKey, 'base64'), oldSecretKeys: [] };
  return { ...answers, keys, file: path.join(folder, 'site.backup') };
}
const firstBackup = () => stored(path.join(BACKUPS, '019'));

async function expectAnswers(site, { calls, files, login }) {
  for (const { token, path: call, input, answer } of calls) {
    expect.soft(await site.as(token).must(call, input), call).toMatchObject(answer);
  }
  for (const { token, url } of files) expect((await site.as(token).request(url)).status).toBe(200);
  expect((await site.visitor.call('/user/login', login)).status).toBe(200);
}

test.each(await readdir(BACKUPS))('a backup made by release %s restores', async (name) => {
  const backup = await stored(path.join(BACKUPS, name));
  const place = await emptyPlace(backup.keys);
  await copyExactly(place, backup.file);
  const site = await serve(place);
  await expectAnswers(site, backup);
  expect(await transact(site.app, recountTallies)).toBe(0);

  const safe = await emptyPlace(backup.keys);
  expect((await restore(safe, backup.file)).summary).toMatchObject({ damagedFiles: 0 });
  const served = await serve(safe);
  const [{ token: oldToken, answer }] = backup.calls;
  expect((await served.as(oldToken).call('/user/info')).status).toBe(401);
  const { token } = await served.visitor.must('/user/login', backup.login);
  expect(await served.as(token).must('/user/info')).toMatchObject(answer);

  // A newcomer's id comes after the gap that the restore leaves.
  await insertMembers(served, [{}]);
  const search = backup.calls.find((call) => call.path === '/user/getProfile');
  const { id: publicId } = await site.as(search.token).must('/user/info');
  const searcher = await findMember(served.app, { publicId });
  const session = await startMemberSession(served.app, searcher.id, '');
  expect(await served.as(session).must(search.path, search.input)).toMatchObject(search.answer);
});

test("an old release's site is backed up as it is, and upgraded when restored", async () => {
  const folder = path.join(RELEASES, '019');
  const release = await stored(folder);
  const old = await emptyFolder(release.keys);
  await cp(path.join(folder, 'files'), old.storage.place, { recursive: true });
  const database = gunzipSync(await readFile(path.join(folder, 'sobat.sqlite.gz')));
  await writeFile(sqliteFile(old.config.dataDir), database);

  const file = path.join(await scratchFolder(), 'old.backup');
  await backUp(old, file);
  expect((await readFile(sqliteFile(old.config.dataDir))).equals(database)).toBe(true);

  const place = await emptyFolder(release.keys);
  expect((await copyExactly(place, file)).migrated).toEqual(Object.keys(migrations).slice(19));
  const { files } = await contentsOf(place);
  expect(Object.keys(files)).toHaveLength(20);
  expect((await contentsOf(old)).files).toMatchObject(files);
  const site = await serve(place);
  await site.runJobs();
  await expectAnswers(site, await readRelease(folder));
});

test('a file that is damaged, foreign or newer is refused before anything is touched', async () => {
  const { file, keys } = await firstBackup();
  const whole = await readFile(file);
  const place = await emptyFolder(keys);
  const spoilt = path.join(await scratchFolder(), 'spoilt.backup');
  const flipped = (at) => Buffer.from(whole).fill(whole.at(at) ^ 1, at, at + 1);
  const header = JSON.parse(whole.toString().split('\n')[1]);
  const start = preambleOf(JSON.stringify(header)).length;
  const withHeader = (change) =>
    Buffer.concat([preambleOf(JSON.stringify({ ...header, ...change })), whole.subarray(start)]);
  const second = start + 5 + whole.readUInt32BE(start + 1);

  const cases = [
    ['', /is empty/],
    ['name,mobile\n', /is not a Sobat backup/],
    [gzipSync(whole), /is compressed/],
    [Buffer.from(whole.toString('latin1').replaceAll('\n', '\r\n'), 'latin1'), /took it for text/],
    ...[100, start, second, whole.length - 1].map((end) => [whole.subarray(0, end), /cut short/]),
    [flipped(40), /damaged in its header/],
    ...[start, start + 4, second + 20, whole.length - 1].map((at) => [flipped(at), /damaged/]),
    [Buffer.concat([whole.subarray(0, start), whole.subarray(second)]), /damaged after byte/],
    [Buffer.concat([whole, Buffer.of(0)]), /added to its end/],
    [withHeader({ migrations: header.migrations.slice(0, -1) }), /damaged after byte/],
    [withHeader({ format: 2, version: '9.0.0', keyIds: null }), /newer Sobat \(9.0.0\)/],
    [withHeader({ migrations: [...header.migrations, '999-future'] }), /newer Sobat/],
  ];
  for (const [bytes, cause] of cases) {
    await writeFile(spoilt, bytes);
    await expect.soft(copyExactly(place, spoilt, { force: true })).rejects.toThrow(cause);
  }
  await expect(copyExactly(place, `${spoilt}.gone`)).rejects.toThrow(/no such file/);
  await expect(copyExactly(place, path.dirname(spoilt))).rejects.toThrow(/is not a file|EISDIR/);

  /** Sealed with the right key, but wrong inside. */
  async function forged(write) {
    const handle = await open(spoilt, 'w');
    const archive = createArchiveWriter(handle, keys.secretKey, header);
    await withArchive(file, keys, migrations, async (real) => {
      const summary = await verifyArchive(real, place);
      for await (const { name, body } of real.frames([KIND.file]))
        await archive.addFile(name, body);
      await write(archive);
      await archive.finish(summary);
    });
    await handle.close();
    return copyExactly(place, spoilt);
  }
  for (const key of [
    '../sobat.sqlite',
    'photos/../../a',
    '/a/b',
    'C:/a/b',
    'photos/a\\..\\..\\b',
  ]) {
    const escaping = forged((archive) => archive.addFile(key, Buffer.of(1)));
    await expect(escaping).rejects.toThrow(/outside the site's storage/);
  }
  await expect(forged((archive) => archive.addFile('a/b', Buffer.of(1)))).rejects.toThrow(/files/);
  await expect(forged((archive) => archive.addRows({ name: 'a"b' }, ['[1]']))).rejects.toThrow(
    /tables/,
  );
  await expect(forged(() => {})).rejects.toThrow(/does not hold the rows of/);
  expect(existsSync(place.config.dataDir)).toBe(false);
});

test('a backup needs the keys of its day, and says which are lacking', async () => {
  const backup = await firstBackup();
  const [oldKey, secretKey] = [backup.keys.secretKey, Buffer.alloc(32, 2)];
  const restoreWith = async (keys, file) => copyExactly(await emptyFolder(keys), file);
  await expect(restoreWith({}, backup.file)).rejects.toThrow(/SECRET_KEY is not set/);
  await expect(restoreWith({ secretKey }, backup.file)).rejects.toThrow(/another key/);

  const place = await emptyFolder({ secretKey, oldSecretKeys: [oldKey] });
  await copyExactly(place, backup.file);
  const site = await serve(place);
  const pushKeys = await vapidKeys(site.app);
  const folder = await scratchFolder();
  const [during, after] = [path.join(folder, 'during'), path.join(folder, 'after')];
  await backUp(place, during);
  await expect(restoreWith({ secretKey }, during)).rejects.toThrow(/key was being changed/);

  await resealSite(site.app, () => {});
  await backUp(place, after);
  await expect(restoreWith({ secretKey: oldKey }, after)).rejects.toThrow(/another key/);
  const moved = await emptyFolder({ secretKey });
  await copyExactly(moved, after);
  const restored = await serve(moved);
  await expectAnswers(restored, backup);
  expect(await vapidKeys(restored.app)).toEqual(pushKeys);
});

test('a site is replaced only when asked, and half a restore is never served', async () => {
  const { file, keys } = await firstBackup();
  const place = await emptyFolder(keys);
  await place.storage.put('photos/aa/stranger.webp', Buffer.of(1));
  await expect(copyExactly(place, file)).rejects.toThrow(/holds a site's photos.*--force/);

  let room = 3;
  const put = (key, bytes) =>
    room-- > 0 ? place.storage.put(key, bytes) : Promise.reject(new Error('ENOSPC'));
  const full = { ...place, storage: { ...place.storage, put } };
  await expect(copyExactly(full, file, { force: true })).rejects.toThrow(/part way.*ENOSPC/);
  await expect(serve(place)).rejects.toThrow(/not a whole site/);
  await expect(backUp(place, `${place.config.dataDir}.backup`)).rejects.toThrow(/not a whole/);
  expect(await copyExactly(place, file)).toMatchObject({ strayFiles: 1 });
  const restored = await contentsOf(place);

  const later = { publicId: 'ab'.repeat(12), memberId: 1, type: 'document', createdAt: 1 };
  await inDatabase(place, (db) => db('files').insert(later));
  await place.storage.put(`documents/ab/${later.publicId}.sealed`, Buffer.of(1));
  const grown = await contentsOf(place);
  await expect(copyExactly(place, file)).rejects.toThrow(/holds a site.*--force/);
  expect(await contentsOf(place)).toEqual(grown);
  await copyExactly(place, file, { force: true });
  expect(await contentsOf(place)).toEqual(restored);

  await inDatabase(place, (db) => db('migrations').insert({ name: '999-future', batch: 2 }));
  await expect(copyExactly(place, file, { force: true })).rejects.toThrow(
    /newer Sobat.*999-future/,
  );

  await writeFile(sqliteFile(place.config.dataDir), 'what a failing disk left'.repeat(100));
  await expect(copyExactly(place, file)).rejects.toThrow(/holds a damaged database/);
  await copyExactly(place, file, { force: true });
  expect(await contentsOf(place)).toEqual(restored);
});

test("another program's database is never replaced", async () => {
  const { file, keys } = await firstBackup();
  const place = await emptyPlace(keys);
  await mkdir(place.config.dataDir);
  await inDatabase(place, (db) => db.schema.createTable('members', (table) => table.increments()));
  await expect(copyExactly(place, file, { force: true })).rejects.toThrow(/not Sobat's/);
});
