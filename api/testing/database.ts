import createKnex, { type Knex } from 'knex';
import { migrations } from '#api/migrations/all.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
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

async function tablesOf(db: Knex) {
  await db.raw('set information_schema_stats_expiry = 0');
  const tables: { name: string; nextId: number | null }[] = await ownRows(db, 'tables').select({
    name: 'table_name',
    nextId: 'auto_increment',
  });
  return tables;
}

/** A migrated database, and the way to put it back as it was. That fails if its tables have changed. */
async function createReusable() {
  const database = await createTestDatabase();
  const migrator = createKnex({ client: 'mysql2', connection: { uri: database.url } });
  await migrate(migrator, migrations).finally(() => migrator.destroy());

  const firstRows = new Map<string, object[]>();
  const shape = await connected(database.url, async (db) => {
    for (const { name } of await tablesOf(db)) firstRows.set(name, await db(name));
    return shapeOf(db);
  });

  const reset = () =>
    connected(database.url, async (db) => {
      if ((await shapeOf(db)) !== shape) return false;
      // Only the slower TRUNCATE starts the ids again.
      const emptying = (await tablesOf(db)).map(
        ({ name, nextId }) => `${nextId && nextId > 1 ? 'truncate' : 'delete from'} \`${name}\``,
      );
      await db.raw(['set foreign_key_checks = 0', ...emptying].join(';'));
      for (const [name, rows] of firstRows) if (rows.length > 0) await db(name).insert(rows);
      return true;
    });
  return { ...database, reset };
}

const spare: Awaited<ReturnType<typeof createReusable>>[] = [];

/** A database with no one in it. On MySQL it may be an earlier test's, as migrating takes seconds. */
export async function borrowTestDatabase(): Promise<TestDatabase> {
  if (!SERVER) return createTestDatabase();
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
