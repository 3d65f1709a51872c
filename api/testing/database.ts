import { readFile, writeFile } from 'node:fs/promises';
import createKnex, { type Knex } from 'knex';
import { migrations } from '#api/migrations/all.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { connect, sqliteFile } from '#api/platform/db/connect.ts';
import { migrate } from '#api/platform/db/migrate.ts';
import { mysqlOptions } from '#api/platform/db/mysql-options.ts';

/** A MySQL server on which tests may create databases and accounts. `npm run test:mysql` sets it. */
const SERVER = process.env.TEST_DATABASE_URL;

/** With no `url`, it is SQLite in the test's data folder. */
interface TestDatabase {
  url: string | undefined;
  drop: () => Promise<unknown>;
}

export async function connected<T>(uri: string, work: (db: Knex) => Promise<T>): Promise<T> {
  const connection = { ...mysqlOptions(uri), multipleStatements: true };
  const db = createKnex({ client: 'mysql2', connection, pool: { min: 0, max: 1 } });
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** MySQL's account names end at 32 characters. */
const accountOf = (database: string) => database.slice(-32);

/** With an account of its own, as the production guide makes one: a password, and no other rights. */
export async function createMysqlDatabase(server: string, name: string): Promise<string> {
  const [username, password] = [accountOf(name), newPublicId()];
  await connected(server, async (db) => {
    await db.raw('create database ??', [name]);
    await db.raw('create user ? identified by ?', [username, password]);
    await db.raw('grant all on ??.* to ?', [name, username]);
  });
  return Object.assign(new URL(server), { username, password, pathname: name }).href;
}

async function dropMysqlDatabase(db: Knex, name: string) {
  await db.raw('drop database ??; drop user if exists ?', [name, accountOf(name)]);
}

async function createOnServer(server: string) {
  const name = `${process.env.TEST_DATABASE_PREFIX ?? 'sobat_test'}_${newPublicId()}`;
  return {
    url: await createMysqlDatabase(server, name),
    drop: () => connected(server, (db) => dropMysqlDatabase(db, name)),
  };
}

/** An empty database. */
export async function createTestDatabase(): Promise<TestDatabase> {
  return SERVER ? createOnServer(SERVER) : { url: undefined, drop: () => Promise.resolve() };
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
async function createReusable(server: string) {
  const database = await createOnServer(server);
  const migrator = createKnex({ client: 'mysql2', connection: mysqlOptions(database.url) });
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
  const database = spare.pop() ?? (await createReusable(SERVER));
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
      if (name.startsWith(`${prefix}_`)) await dropMysqlDatabase(db, name);
    }
  });
