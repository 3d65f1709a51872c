import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect } from 'vitest';
import { documentKey, photoKey } from '#api/features/media/model.ts';
import { rewriteDocument } from '#api/features/media/rewrite-document.ts';
import { eraseFiles } from '#api/features/media/file-use.ts';
import { dropOldPages } from '#api/platform/db/drop-old-pages.ts';
import { transact } from '#api/platform/db/transact.ts';
import { member, newAccount, uploadSample } from '#api/testing/people.ts';
import { HER_WORDS, memberWithEverything } from '#api/testing/member-with-everything.ts';
import { test } from '#api/testing/site-per-test.ts';
import { backUp } from './back-up.ts';
import {
  contentsOf,
  copyExactly,
  emptyFolder,
  emptyPlace,
  installationOf,
  scratchFolder,
  serve,
} from './testing/places.ts';

const fileRow = (site, url) =>
  site.app
    .db('files')
    .where({ publicId: /[\da-f]{24}/.exec(url)[0] })
    .first();

async function erase(site, file) {
  await transact(site.app, (tx) => eraseFiles(tx, [file]));
  await site.runJobs();
}

/** Runs each hook once, just before the backup's nth reading of that key. */
function withHooks(place, hooks) {
  const reads = {};
  async function get(key) {
    reads[key] = (reads[key] ?? 0) + 1;
    await hooks[`${key} ${reads[key]}`]?.();
    return place.storage.get(key);
  }
  let last = Promise.resolve();
  const inTurn = (key) => (last = last.then(() => get(key)));
  return { ...place, storage: { ...place.storage, get: inTurn } };
}

test('a serving site comes back whole, and gives no profile number out twice', async ({ site }) => {
  const { she, owner, details } = await memberWithEverything(site);
  const [held, gone] = [await member(site, 'pending'), await member(site, 'unpaid')];
  const lastNumber = (await gone.must('/user/info')).profileNumber;
  const { profileNumber } = await held.must('/user/info');
  await owner.must('/admin/holds/place', { profileNumber, reason: 'A court order' });
  for (const person of [held, gone]) await person.must('/user/deleteUserProfile');
  await site.runJobs();
  const source = installationOf(site.app.config);
  const before = await contentsOf(source);
  expect(before.rows.held_files).toHaveLength(2);

  const folder = await scratchFolder();
  const file = path.join(folder, 'site.backup');
  const { summary } = await backUp(source, file);
  expect(summary).toMatchObject({ files: 12, missingFiles: 0, superseded: [] });
  expect(await contentsOf(source)).toEqual(before);
  expect(await readdir(folder)).toEqual(['site.backup']);
  expect(process.platform === 'win32' || ((await stat(file)).mode & 0o777) === 0o600).toBe(true);
  const bytes = await readFile(file);
  const key = site.app.config.secretKey;
  for (const secret of [...details, key, key.toString('base64'), 'WEBP', 'members\n']) {
    expect(bytes.includes(secret)).toBe(false);
  }

  const target = await emptyPlace(site.app.config);
  expect(await copyExactly(target, file)).toMatchObject({ migrated: [], strayFiles: 0 });
  expect(await contentsOf(target)).toEqual(before);
  const restored = await serve(target);
  const her = restored.as(she.token);
  expect(JSON.stringify(await her.must('/user/notes'))).toContain(HER_WORDS.favourite);
  expect((await her.request(she.document)).status).toBe(200);
  const newcomer = restored.as((await restored.visitor.must('/user/create', newAccount())).token);
  expect((await newcomer.must('/user/info')).profileNumber > lastNumber).toBe(true);

  await expect(copyExactly(target, file, { force: true })).rejects.toThrow(/is in use. Stop every/);
  expect((await newcomer.call('/user/info')).status).toBe(200);
});

test('rows and files are of one moment, whatever is erased or replaced meanwhile', async ({
  site,
}) => {
  const she = await member(site, 'incomplete');
  const upload = async (type) => fileRow(site, await uploadSample(she, type));
  const [erasedEarly, replaced] = [await upload('profilePhoto'), await upload('document')];
  const erasedLate = await upload('document');
  await site.runJobs();
  const source = installationOf(site.app.config);
  const keyOf = ({ publicId }) => documentKey(publicId);
  const original = await source.storage.get(keyOf(replaced));

  let moment;
  let copied = false;
  const hooks = {
    // In the first round, before any snapshot.
    async [`${keyOf(erasedLate)} 1`]() {
      await erase(site, erasedEarly);
      await rewriteDocument(site.app, replaced, async () => ({ image: Buffer.from('masked') }));
      // The first snapshot refers to this one, but it goes before it has ever been copied.
      const fleeting = await upload('document');
      await source.storage.remove(keyOf(fleeting));
      hooks[`${keyOf(fleeting)} 2`] = async () => {
        await erase(site, fleeting);
        await upload('profilePhoto');
        moment = await contentsOf(source);
      };
    },
    // Under the second snapshot, the site goes on.
    async [`${keyOf(erasedLate)} 3`]() {
      await erase(site, erasedLate);
      await member(site, 'unpaid');
      await dropOldPages(site.app.db);
      copied = true;
    },
  };
  const file = path.join(await scratchFolder(), 'site.backup');
  const { summary } = await backUp(withHooks(source, hooks), file);
  expect(copied).toBe(true);
  expect(summary).toMatchObject({ files: 5, missingFiles: 0 });
  expect(summary.superseded).toHaveLength(4);

  const target = await emptyFolder(site.app.config);
  await copyExactly(target, file);
  expect(await contentsOf(target)).toEqual(moment);
  expect(await target.storage.get(keyOf(replaced))).not.toEqual(original);
  expect(await target.storage.has(keyOf(erasedLate))).toBe(true);
});

test('a backup that cannot be whole leaves nothing, and replaces nothing', async ({ site }) => {
  const she = await member(site, 'pending');
  const source = installationOf(site.app.config);
  const document = documentKey((await fileRow(site, she.document)).publicId);
  const photo = (await fileRow(site, she.photo)).publicId;
  const folder = await scratchFolder();
  const file = path.join(folder, 'site.backup');
  const failing = (hook) => backUp(withHooks(source, { [`${document} 2`]: hook }), file);

  await expect(failing(() => writeFile(file, 'came first'))).rejects.toThrow(/already exists/);
  await expect(backUp(source, file)).rejects.toThrow(/already exists.*--force/);
  const force = (place) => backUp(place, file, { force: true });
  const broken = withHooks(source, { [`${document} 2`]: () => Promise.reject(new Error('EIO')) });
  await expect(force(broken)).rejects.toThrow('EIO');
  const otherKey = { ...source, config: { ...source.config, secretKey: Buffer.alloc(32, 1) } };
  await expect(force(otherKey)).rejects.toThrow(/SECRET_KEY is not the key/);
  await expect(backUp(source, path.join(folder, 'no', 'a'))).rejects.toThrow(/folder does not/);
  const nowhere = await emptyFolder(site.app.config);
  await expect(force(nowhere)).rejects.toThrow(/There is no site at/);
  await expect(force({ ...source, storage: nowhere.storage })).rejects.toThrow(/4 of the site's 4/);
  await expect(stat(nowhere.config.dataDir)).rejects.toThrow('ENOENT');

  const keyId = site.app.db('settings').where({ name: 'keyId' });
  const rekeyed = { [`${document} 1`]: () => keyId.clone().update({ value: '00000000' }) };
  await expect(force(withHooks(source, rekeyed))).rejects.toThrow(/key changed/);
  await keyId.update({ value: site.app.vault.keyId });
  expect(await readdir(folder)).toEqual(['site.backup']);
  expect(await readFile(file, 'utf8')).toBe('came first');

  await source.storage.remove(photoKey(photo, 'thumb'));
  expect((await force(source)).summary).toMatchObject({ files: 3, missingFiles: 1 });
  const halfMoved = { ...source, config: { ...source.config, s3: { bucket: 'new' } } };
  await expect(force(halfMoved)).rejects.toThrow(/1 of the site's 4.*move-to-s3/);

  await site.app.db('migrations').insert({ name: '999-future', batch: 2 });
  await expect(force(source)).rejects.toThrow(/newer Sobat.*999-future/);
});

test('a damaged file is counted, and never restored over a copy that opens', async ({ site }) => {
  const she = await member(site, 'pending');
  const source = installationOf(site.app.config);
  const folder = await scratchFolder();
  const target = await emptyFolder(site.app.config);
  await backUp(source, path.join(folder, 'whole'));
  await copyExactly(target, path.join(folder, 'whole'));
  const { files } = await contentsOf(target);

  const photo = (await fileRow(site, she.photo)).publicId;
  const spoiling = {
    [documentKey((await fileRow(site, she.document)).publicId)]: (bytes) => bytes.fill(0, 40, 44),
    [photoKey(photo, 'full')]: (bytes) => bytes.subarray(0, -2),
    [photoKey(photo, 'card')]: (bytes) => bytes.fill(0),
  };
  for (const [key, spoil] of Object.entries(spoiling)) {
    await source.storage.put(key, spoil(await source.storage.get(key)));
  }
  const { summary } = await backUp(source, path.join(folder, 'damaged'));
  expect(summary.examples.toSorted()).toEqual(Object.keys(spoiling).toSorted());
  await copyExactly(target, path.join(folder, 'damaged'), { force: true });
  expect((await contentsOf(target)).files).toEqual(files);
});
