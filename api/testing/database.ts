import { readFile, writeFile } from 'node:fs/promises';
import createKnex, { type Knex } from 'knex';
import { migrations } from '#api/migrations/all.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { connect, sqliteFile } from '#api/platform/db/connect.ts';
import { migrate } from '#api/platform/db/migrate.ts';

/** A MySQL server on which tests may create databases. `npm run test:mysql` sets it. */
const SERVER = process.env.TEST_DATABASE_URL;

/** With no `url`, it is SQLite in the test's data folder. */
interface TestDatabase {
  url: string | undefined;
  drop: () => Promise<unknown>;
}

async function connected<T>(uri: string | undefined, work: (db: Knex) => Promise<T>): Promise<T> {
  const connection = { uri, multipleStatements: true };
  const db = createKnex({ client: 'mysql2', connection, pool: { min: 0, max: 1 } });
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** An empty database. */
export async function createTestDatabase(): Promise<TestDatabase> {
  if (!SERVER) return { url: undefined, drop: () => Promise.resolve() };
  const name = `${process.env.TEST_DATABASE_PREFIX ?? 'sobat_test'}_${newPublicId()}`;
  await connected(SERVER, (db) => db.raw('create database ??', [name]));
  return {
    url: Object.assign(new URL(SERVER), { pathname: name }).href,
    drop: () => connected(SERVER, (db) => db.raw('drop database ??', [name])),
  };
}

const ownRows = (db: Knex, view: string) =>
  db(`information_schema.${view}`).whereRaw('table_schema = database()');

async function shapeOf(db: Knex): Promise<string> {
  const columns: object[] = await ownRows(db, 'columns').select(
    'table_name',
    'column_name',
    'column_type',
  );
  const indexes: object[] = await ownRows(db, 'statistics').select(
    'table_name',
    'index_name',
    'column_name',
  );
  return [...columns, ...indexes]
    .map((row) => JSON.stringify(row))
    .toSorted()
    .join();
}

/** Only TRUNCATE starts the ids again, and it is slow, so tests may count on no others. */
const NUMBERED_FROM_ONE = new Set(['members', 'staff']);

/** A migrated database, and the way to put it back as it was. That fails if its tables have changed. */
async function createReusable() {
  const database = await createTestDatabase();
  const migrator = createKnex({ client: 'mysql2', connection: { uri: database.url } });
  await migrate(migrator, migrations).finally(() => migrator.destroy());

  const firstRows = new Map<string, object[]>();
  const shape = await connected(database.url, async (db) => {
    const tables: { name: string }[] = await ownRows(db, 'tables').select({ name: 'table_name' });
    for (const { name } of tables) firstRows.set(name, await db(name));
    return shapeOf(db);
  });

  const reset = () =>
    connected(database.url, async (db) => {
      if ((await shapeOf(db)) !== shape) return false;
      const emptying = [...firstRows.keys()].map(
        (name) => `${NUMBERED_FROM_ONE.has(name) ? 'truncate' : 'delete from'} \`${name}\``,
      );
      await db.raw(['set foreign_key_checks = 0', ...emptying].join(';'));
      for (const [name, rows] of firstRows) if (rows.length > 0) await db(name).insert(rows);
      return true;
    });
  return { ...database, reset };
}

const spare: Awaited<ReturnType<typeof createReusable>>[] = [];

let migratedSqlite: Buffer | undefined;

async function writeMigratedSqlite(dataDir: string) {
  if (migratedSqlite) return writeFile(sqliteFile(dataDir), migratedSqlite);
  const db = await connect({ dataDir, databaseUrl: null });
  await migrate(db, migrations).finally(() => db.destroy());
  migratedSqlite = await readFile(sqliteFile(dataDir));
}

/**
 * A database with no one in it, spared the migrations. On MySQL it may be an earlier test's. On
 * SQLite it is a copy, if there is a `dataDir` to put it in.
 */
export async function borrowTestDatabase(dataDir?: string): Promise<TestDatabase> {
  if (!SERVER) {
    if (dataDir) await writeMigratedSqlite(dataDir);
    return createTestDatabase();
  }
  const database = spare.pop() ?? (await createReusable());
  return {
    url: database.url,
    drop: async () => ((await database.reset()) ? spare.push(database) : database.drop()),
  };
}

/** Drops what a run's tests left for each other. */
export const dropTestDatabases = (server: string, prefix: string) =>
  connected(server, async (db) => {
    const all: { name: string }[] = await db('information_schema.schemata').select({
      name: 'schema_name',
    });
    for (const { name } of all) {
      if (name.startsWith(`${prefix}_`)) await db.raw('drop database ??', [name]);
    }
  });
