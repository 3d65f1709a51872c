import { expect } from 'vitest';
import { migrate } from '#api/platform/db/migrate.ts';
import { member } from '#api/testing/people.ts';
import { test } from '#api/testing/site-per-test.ts';
import { allRows } from '#api/testing/snapshot.ts';
import { migrations } from './all.ts';

test('a migration that was cut short runs again', async ({ site }) => {
  const { db } = site.app;
  await db.schema.dropTable('exports');
  await db('migrations').where({ name: '006-office' }).delete();
  expect(await migrate(db, migrations)).toEqual(['006-office']);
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
