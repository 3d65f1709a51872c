import { createHash } from 'node:crypto';
import { cp, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { jobs } from '#api/app/jobs.ts';
import { connect } from '#api/platform/db/connect.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { migrate } from '#api/platform/db/migrate.ts';
import { createTestDatabase } from '#api/testing/database.ts';
import { officeOwner } from '#api/testing/office-profiles.ts';
import { readRelease } from '#api/testing/release-answers.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { migrations } from './all.ts';

// Each folder is a small site of invented people as a release wrote it, with what that release
// answered. It is never edited.
const RELEASES = path.join(import.meta.dirname, 'releases');

/** Gives MySQL the release's tables and the SQLite file's rows. */
async function copyToMysql(dataDir, databaseUrl, lastMigration) {
  const from = await connect({ dataDir, databaseUrl: null });
  const to = await connect({ dataDir, databaseUrl });
  const released = Object.entries(migrations).filter(([name]) => name <= lastMigration);
  await migrate(to, Object.fromEntries(released));
  await to.transaction(async (tx) => {
    await tx.raw('set foreign_key_checks = 0');
    for (const table of await from('sqlite_master').where({ type: 'table' }).pluck('name')) {
      if (/^(sqlite_|migrations)/.test(table)) continue;
      // A migration may have given the table its first row.
      await tx(table).delete();
      await insertMany(tx, table, await from(table));
    }
  });
  await Promise.all([from.destroy(), to.destroy()]);
}

/** `addRows` works on a copy of the release's database, before it is migrated. */
async function openRelease(name, addRows?) {
  const folder = path.join(RELEASES, name);
  const release = await readRelease(folder);
  const dataDir = await mkdtemp(path.join(tmpdir(), 'sobat-release-'));
  const database = await createTestDatabase();
  await cp(path.join(folder, 'files'), path.join(dataDir, 'files'), { recursive: true });
  const stored = gunzipSync(await readFile(path.join(folder, 'sobat.sqlite.gz')));
  await writeFile(path.join(dataDir, 'sobat.sqlite'), stored);
  if (addRows) {
    const db = await connect({ dataDir, databaseUrl: null });
    await addRows(db).finally(() => db.destroy());
  }
  if (database.url) await copyToMysql(dataDir, database.url, release.lastMigration);

  const site = await startTestSite({
    DATA_DIR: dataDir,
    DATABASE_URL: database.url,
    SECRET_KEY: release.secretKey,
  });
  onTestFinished(async () => {
    await site.close();
    await database.drop();
    await rm(dataDir, { recursive: true, force: true });
  });
  return { site, release };
}

test.each(await readdir(RELEASES))(
  'a site stored by release %s opens whole, and answers all that it did',
  async (name) => {
    const { site, release } = await openRelease(name);
    // This also runs every routine, and with them whatever an upgrade catches up on.
    expect(await site.mailTo(release.queuedMailTo)).not.toEqual([]);
    expect(await site.app.db('jobs').whereNotNull('lastError')).toEqual([]);
    // A job of a kind that no server runs would stay due, and `doctor` would call it late.
    const known = jobs.map(({ kind }) => kind);
    expect(await site.app.db('jobs').whereNotIn('kind', known).pluck('kind')).toEqual([]);

    for (const { token, path: call, input, answer } of release.calls) {
      expect.soft(await site.as(token).must(call, input), call).toMatchObject(answer);
    }
    for (const { token, url, sha256 } of release.files) {
      const bytes = Buffer.from(await (await site.as(token).request(url)).arrayBuffer());
      expect.soft(createHash('sha256').update(bytes).digest('hex'), url).toBe(sha256);
    }
    expect((await site.visitor.call('/user/login', release.login)).status).toBe(200);
  },
);

/** Beside the one in the fixture, the other kinds of row that an import of 0.3 left waiting. */
async function addImported(db) {
  const { id: _id, ...row } = await db('members').whereNotNull('importedAt').first();
  const { personalDetails } = JSON.parse(row.importedDetails);
  const whole = { personalDetails: { ...personalDetails, marriageStatus: 'Single' } };
  const kinds = [
    { email: 'imported@example.com' },
    { paidUntil: null },
    { importedDetails: JSON.stringify({ personalDetails: { firstName: 'Nameonly' } }) },
    { importedDetails: null, details: JSON.stringify(whole) },
  ];
  for (const [at, kind] of kinds.entries()) {
    const publicId = `${row.publicId.slice(1)}${at}`;
    const own = { publicId, mobileNumber: `900000710${at}`, email: `${at}${row.email}` };
    const [memberId] = await db('members').insert({ ...row, ...own, ...kind });
    await db('invitations').insert({
      memberId,
      channel: kind.email ? 'email' : 'phone',
      failures: 0,
    });
  }
}

test('all whom release 0.3 imported are in the lists, and can be finished and listed', async () => {
  const { site } = await openRelease('019', addImported);
  expect(JSON.stringify(await allRows(site))).not.toContain('.invalid');
  const owner = await officeOwner(site);
  const filters = { officeRun: true, consent: 'missing', hasSignIn: false, status: 'INCOMPLETE' };
  const { userData } = await owner.must('/admin/users', filters);
  expect(userData).toHaveLength(5);
  for (const { id: userId, version, mobileNumber } of userData) {
    const found = await owner.must('/admin/users', { fullName: mobileNumber });
    expect(found.userData).toMatchObject([{ id: userId }]);
    const personalDetails = {
      gender: 'Female',
      dateOfBirth: '1997-02-14',
      marriageStatus: 'Single',
    };
    await owner.must('/admin/user/edit', { userId, version, userDetails: { personalDetails } });
  }
  const grounds = { consent: 'paper', documentSeen: 'voterId', paidUntil: '2028-03-31' };
  expect(await owner.must('/admin/users/list', { filters, ...grounds })).toMatchObject({
    listed: 5,
  });
});
