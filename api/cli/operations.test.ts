import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createTestDatabase } from '#api/testing/database.ts';
import { createSobat } from '#api/testing/sobat-process.ts';
import { copyExactly, emptyPlace } from '#api/app/backup/testing/places.ts';

const STORED = path.join(import.meta.dirname, '../migrations/backups/019');

const oneLineFailure = (cause) => ({
  code: 1,
  stderr: expect.stringMatching(new RegExp(`^sobat: [^\\n]*${cause}[^\\n]*\\n$`)),
});

test('an operator restores a site, backs it up, verifies that, and moves it to MySQL', async () => {
  const { secretKey } = JSON.parse(await readFile(path.join(STORED, 'answers.json'), 'utf8'));
  const database = await createTestDatabase();
  const sobat = await createSobat({ SECRET_KEY: secretKey });
  onTestFinished(() => sobat.close().then(database.drop));
  const printing = (text) => ({ code: 0, stdout: expect.stringMatching(text) });

  const restored = await sobat.run(['restore', path.join(STORED, 'site.backup')]);
  expect(restored).toMatchObject(printing(/3 members, \d+ rows in \d+ tables, 8 files/));
  expect(await sobat.run(['backup'])).toMatchObject(printing(/Wrote and verified/));
  const file = (await readdir(sobat.folder)).find((name) => name !== 'data');
  expect(file).toMatch(/^sobat-\d{4}-\d\d-\d\d-\d{6}\.backup$/);
  expect(await sobat.run(['backup', '--verify', file])).toMatchObject(printing(/is whole/));

  const mistyped = await sobat.run(['move-db', '--from=mysql://sobat:hunter2@']);
  expect(mistyped).toMatchObject({ code: 1, stderr: expect.not.stringContaining('hunter2') });

  // The doctor then reads MySQL, and finds the site there only if it was moved.
  if (database.url) await sobat.run(['move-db', database.url]);
  const doctor = await sobat.run(['doctor'], { DATABASE_URL: database.url, PORT: 'eighty' });
  expect(doctor).toMatchObject(oneLineFailure('PORT must be a whole number'));
  expect(doctor.stdout).toMatch(/^ok +Storage +A sample of 8 files is there/m);
});

test.each([
  ['emptied', (file) => writeFile(file, ''), '0 missing, 2 damaged', '2 of .* will not open'],
  ['missing', (file) => rm(file), '2 missing, 0 damaged', 'lacks 2 of'],
])('with every document %s, backup, --verify and doctor fail', async (_, spoil, loss, finding) => {
  const { secretKey } = JSON.parse(await readFile(path.join(STORED, 'answers.json'), 'utf8'));
  const place = await emptyPlace({ secretKey: Buffer.from(secretKey, 'base64') });
  const { dataDir: DATA_DIR, databaseUrl } = place.config;
  const settings = { SECRET_KEY: secretKey, DATA_DIR, DATABASE_URL: databaseUrl ?? undefined };
  const sobat = await createSobat(settings);
  onTestFinished(() => sobat.close());
  await copyExactly(place, path.join(STORED, 'site.backup'));
  for await (const key of place.storage.keys()) {
    if (key.startsWith('documents/')) await spoil(path.join(place.storage.place, key));
  }

  expect(await sobat.run(['backup', 'a'])).toMatchObject(oneLineFailure(loss));
  expect(await sobat.run(['backup', '--verify', 'a'])).toMatchObject(oneLineFailure(loss));
  expect((await sobat.run(['backup', '--verify', 'a', '--allow-missing-files'])).code).toBe(0);
  expect((await sobat.run(['doctor'])).stdout).toMatch(
    new RegExp(`fault +Storage .*${finding}`, 'i'),
  );
});
