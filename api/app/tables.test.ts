import { afterAll, beforeAll, expect, test } from 'vitest';
import { findMember } from '#api/features/members/store.ts';
import { evidenceOf } from '#api/features/privacy/deletion/evidence.ts';
import { isMysql } from '#api/platform/db/dialect.ts';
import { MIGRATION_TABLES } from '#api/platform/db/migrate.ts';
import { tableNames } from '#api/platform/db/schema.ts';
import { member } from '#api/testing/people.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import { TABLES } from './tables.ts';

let site;
let someone;
beforeAll(async () => {
  site = await startTestSite();
  someone = await findMember(site.app, { publicId: (await member(site, 'unpaid')).id });
});
afterAll(() => site.close());

async function keysOf(table) {
  const { db } = site.app;
  const read = async (sqlite, mysql) => {
    const rows = isMysql(db) ? (await db.raw(mysql, [table]))[0] : await db.raw(sqlite, [table]);
    return rows.map(({ name }) => name);
  };
  const columns = 'select column_name as name from information_schema.key_column_usage as k';
  const own = 'k.table_schema = database() and k.table_name = ?';
  return {
    key: await read(
      'select name from pragma_table_info(?) where pk > 0 order by pk',
      `${columns} where ${own} and constraint_name = 'PRIMARY' order by ordinal_position`,
    ),
    cascade: await read(
      `select "from" as name from pragma_foreign_key_list(?) where on_delete = 'CASCADE'`,
      `${columns} join information_schema.referential_constraints
        using (constraint_schema, constraint_name) where ${own} and delete_rule = 'CASCADE'`,
    ),
  };
}

/** Any other column that is named like an id counts as a member's. */
const OTHER_IDS = /^(public|staff|byStaff|reached|last)Id$/;

test('every table that the migrations make is declared, once', async () => {
  const made = (await tableNames(site.app.db)).filter((name) => !MIGRATION_TABLES.includes(name));
  expect(TABLES.map(({ tableName }) => tableName).toSorted()).toEqual(made);
});

const declared = TABLES.map(({ tableName, rules }) => [tableName, rules]);
const aboutMembers = declared.filter(([, rules]) => rules.aboutMembers !== false);

test.each(declared)('%s is declared as the schema has it', async (name, rules) => {
  const { json = [], sealed = {}, digests = [], purgeBy = [], cascade = [] } = rules;
  const columns = Object.keys(await site.app.db(name).columnInfo());
  const named = [
    ...json,
    ...Object.keys(sealed),
    ...digests,
    ...purgeBy,
    ...(rules.movedByMerge ?? []),
  ];
  // A backup finds a file's row again by these.
  if (rules.files) named.push('publicId', 'type');
  expect(named.filter((column) => !columns.includes(column))).toEqual([]);

  const keys = await keysOf(name);
  expect(rules.key).toEqual(keys.key);
  expect(cascade.toSorted()).toEqual(keys.cascade.toSorted());

  const tokens = columns.filter((column) => /token|codeDigest|recoveryCodes/i.test(column));
  expect(rules.onRestore ? [] : tokens, 'tokens that outlive a restore').toEqual([]);
  const ids = columns.filter((column) => column.endsWith('Id') && !OTHER_IDS.test(column));
  expect(rules.aboutMembers === false ? ids : [], "members' ids").toEqual([]);
});

test.each(aboutMembers)('%s says what is downloaded, erased and merged', async (name, rules) => {
  expect(Boolean(rules.download), 'download or noDownload').toBe(!rules.noDownload);
  expect(rules.cascade ?? rules.purgeBy ?? rules.onPurge ?? rules.retention).toBeDefined();
  expect(rules.movedByMerge, 'movedByMerge').toBeDefined();
  const parts = name === 'members' ? rules.evidence : await rules.download?.(site.app, someone);
  expect(Object.keys(parts ?? {})).toEqual(
    expect.arrayContaining(Object.keys(rules.evidence ?? {})),
  );
});

test('a legal hold shows nothing of a new table that its declaration does not allow', async () => {
  const diary = [{ at: 1, text: 'private' }];
  const evidenceWith = async (evidence) => {
    const tables = [...TABLES, { rules: { download: async () => ({ diary }), evidence } }];
    return (await evidenceOf({ ...site.app, tables }, someone.id)).data;
  };
  expect(await evidenceWith(undefined)).not.toHaveProperty('diary');
  expect((await evidenceWith({ diary: ['at'] })).diary).toEqual([{ at: 1 }]);
});
