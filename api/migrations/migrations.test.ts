import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { connect } from '#api/platform/db/connect.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { migrate } from '#api/platform/db/migrate.ts';
import { createTestDatabase } from '#api/testing/database.ts';
import { listed } from '#api/testing/listed.ts';
import { member } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { up as addReviewColumns } from './021-review.ts';
import { migrations } from './all.ts';

async function emptyDatabase() {
  const database = await createTestDatabase();
  const dataDir = await mkdtemp(path.join(tmpdir(), 'sobat-test-'));
  const db = await connect({ dataDir, databaseUrl: database.url ?? null });
  onTestFinished(async () => {
    await db.destroy();
    await database.drop();
    await rm(dataDir, { recursive: true, force: true });
  });
  return db;
}

/** Stops short of `next`, and returns a member's row with nothing in it. */
async function migrateUntil(db, next) {
  await migrate(db, Object.fromEntries(Object.entries(migrations).filter(([name]) => name < next)));
  const columns = Object.entries(await db('members').columnInfo());
  return Object.fromEntries(columns.map(([name, { nullable }]) => [name, nullable ? null : 0]));
}

test('each migration runs again if it was cut short', async () => {
  const db = await emptyDatabase();
  const soFar = {};
  for (const [name, up] of Object.entries(migrations)) {
    soFar[name] = up;
    await migrate(db, soFar);
    if (name === '006-office') await db.schema.dropTable('exports');
    await db('migrations').where({ name }).delete();
    expect(await migrate(db, soFar)).toEqual([name]);
  }
  expect(await db.schema.hasTable('exports')).toBe(true);
});

test('a table with rows is never dropped, even if the record of migrations is lost', async ({
  site,
}) => {
  await member(site, 'active');
  await site.app.db('migrations').where({ name: '006-office' }).delete();
  const before = await allRows(site);
  await expect(migrate(site.app.db, migrations)).rejects.toThrow(/already has a table/);
  expect(await allRows(site)).toEqual(before);
});

test('a database from a newer version is refused', async ({ site }) => {
  await site.app.db('migrations').insert({ name: '999-future', batch: 2 });
  await expect(migrate(site.app.db, migrations)).rejects.toThrow(/newer Sobat.*999-future/);
});

test('an upgrade finds the profiles that relatives run', async ({ site }) => {
  const aboutMe = '"managedBy":"parent"';
  for (const managedBy of ['parent', 'self', null]) await listed(site, { managedBy, aboutMe });
  const { db } = site.app;
  await db('members').update({ managedByRelative: 0 });
  await addReviewColumns(db);
  expect(await db('members').orderBy('id').pluck('managedByRelative')).toEqual([1, 0, 0]);
});

test('an upgrade moves imported groups into the details, and loses no row', async () => {
  const db = await emptyDatabase();
  const blank = await migrateUntil(db, '024');
  const saved = { basicDetails: { education: 'B.E.', height: 163, weight: 55 } };
  const imported = (id) => ({ personalDetails: { firstName: `आशा "?" ${id}`, caste: null } });
  // More than two batches, between members who were not imported.
  const ids = Array.from({ length: 1600 }, (_, at) => at + 1);
  const rows = ids.map((id) => ({
    ...blank,
    id,
    publicId: `m${id}`,
    email: `${id}@example.com`,
    details: JSON.stringify(saved),
    importedDetails: id % 3 ? JSON.stringify({ ...imported(id), basicDetails: {} }) : null,
  }));
  const favourites = ids.map((memberId) => ({ byId: 1, memberId, createdAt: 1 }));
  await db.transaction(async (tx) => {
    await insertMany(tx, 'members', rows);
    await insertMany(tx, 'favourites', favourites);
  });

  await migrate(db, migrations);
  const members = await db('members').orderBy('id');
  expect(members.map(({ details }) => JSON.parse(details))).toEqual(
    ids.map((id) => (id % 3 ? { ...imported(id), ...saved } : saved)),
  );
  expect(members[0]).not.toHaveProperty('importedDetails');
  expect(await db('favourites').orderBy('memberId').pluck('memberId')).toEqual(ids);
});

test('an upgrade gives the office those who had no password, and takes no sign-in away', async () => {
  const db = await emptyDatabase();
  const blank = await migrateUntil(db, '029');
  const familyDetails = { motherMobileNumber: null, fatherMobileNumber: '9000500001' };
  const rows = [
    { importedAt: 5, withheldAt: 5 },
    { importedAt: 5, withheldAt: 5, email: 'm2@no-email.invalid' },
    {},
    { importedAt: 5, passwordHash: 'accepted' },
    { passwordHash: 'signed up' },
  ].map((own, at) => ({
    ...blank,
    id: at + 1,
    publicId: `m${at + 1}`,
    joinedAt: 5,
    mobileNumber: `900050000${at + 1}`,
    email: `${at + 1}@example.com`,
    details: JSON.stringify({ familyDetails }),
    ...own,
  }));
  await db.transaction((tx) => insertMany(tx, 'members', rows));

  await migrations['029-office-profiles'](db);
  await migrate(db, migrations);
  const kept = ['officeRunAt', 'withheldAt', 'mobileNumber', 'phones', 'email', 'contactEmail'];
  expect((await db('members').select(kept).orderBy('id')).map((row) => Object.values(row))).toEqual(
    [
      [5, 5, null, '["9000500001"]', null, '1@example.com'],
      [5, 5, null, '["9000500002"]', null, null],
      [5, 5, '9000500003', '[]', '3@example.com', null],
      [null, null, '9000500004', '[]', '4@example.com', null],
      [null, null, '9000500005', '[]', '5@example.com', null],
    ],
  );
  expect(await db('member_numbers').whereNot({ number: '9000500001' })).toEqual([
    { number: '9000500002', memberId: 2 },
  ]);
  expect(await db('member_numbers')).toHaveLength(6);
});

test('an upgrade trusts only the numbers that the office entered last, and loses no row', async () => {
  const db = await emptyDatabase();
  const blank = await migrateUntil(db, '029');
  const byOffice = (action) => ({ action, byMemberId: null });
  const byMember = (action) => ({ action, byMemberId: 1 });
  const histories = [
    [byMember('signedUp')],
    [byOffice('walkInRegistered')],
    [byOffice('imported'), byMember('invitationAccepted')],
    [byOffice('walkInRegistered'), byMember('mobileChanged')],
    [byMember('signedUp'), byMember('mobileChanged'), byOffice('mobileChanged')],
    [],
  ];
  const rows = histories.map((_, at) => ({
    ...blank,
    id: at + 1,
    publicId: `m${at + 1}`,
    mobileNumber: `900050000${at + 1}`,
    email: `${at + 1}@example.com`,
    passwordHash: 'set',
    details: '{}',
  }));
  const events = histories.flatMap((history, at) =>
    history.map((event) => ({ ...event, memberId: at + 1, at: 7, detail: '{}' })),
  );
  await db.transaction(async (tx) => {
    await insertMany(tx, 'members', rows);
    await insertMany(tx, 'audit_events', events);
    await insertMany(tx, 'favourites', [{ byId: 1, memberId: 2, createdAt: 1 }]);
  });

  await migrate(db, migrations);
  const members = () => db('members').orderBy('id');
  expect(await members().pluck('numberFromOfficeAt')).toEqual([null, 7, 7, null, 7, null]);
  expect(await members()).toMatchObject(rows.map(({ email }) => ({ email, sharesWith: '[]' })));
  expect(await db('favourites')).toHaveLength(1);
  for (const taken of [{ email: '1@example.com' }, { mobileNumber: '9000500001' }])
    await expect(db('members').where({ id: 2 }).update(taken)).rejects.toThrow(/unique/i);
  await db('members').update({ email: null });
});

test('an upgrade shows the office the interests that already wait for it', async () => {
  const db = await emptyDatabase();
  const blank = await migrateUntil(db, '032');
  const members = [5, null, null].map((officeRunAt, at) => ({
    ...blank,
    id: at + 1,
    publicId: `m${at + 1}`,
    email: `${at + 1}@example.com`,
    officeRunAt,
  }));
  await db.transaction((tx) => insertMany(tx, 'members', members));
  await db('interests').insert([
    { byId: 2, memberId: 1, state: 'waiting', createdAt: 5 },
    { byId: 3, memberId: 1, state: 'withdrawn', createdAt: 5 },
    { byId: 2, memberId: 3, state: 'waiting', createdAt: 5 },
  ]);

  await migrations['032-follow-ups'](db);
  await migrate(db, migrations);
  expect(await db('follow_ups')).toMatchObject([
    { memberId: 1, reason: 'interest', aboutId: 2, dueOn: '1970-01-01' },
  ]);
});
