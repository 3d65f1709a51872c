import type { Knex } from 'knex';
import { OperatorError } from '../operator-error.ts';
import { isMysql } from './dialect.ts';
import { refuseUnfinished } from './unfinished-copy.ts';

export type Migrations = Record<string, (db: Knex) => Promise<void>>;

const TABLE = 'migrations';
const LOCK_TABLE = `${TABLE}_lock`;

/** What migrating keeps for itself, in a form that differs between the engines. */
export const MIGRATION_TABLES = [TABLE, LOCK_TABLE];

function sourceOf(migrations: Migrations): Knex.MigrationSource<Migrations[string] & object> {
  const names = new Map(Object.entries(migrations).map(([name, up]) => [up, name]));
  return {
    getMigrations: () => Promise.resolve([...names.keys()]),
    getMigrationName: (up) => names.get(up) ?? '',
    getMigration: (up) =>
      Promise.resolve({ up, down: () => Promise.reject(new Error('Restore a backup instead.')) }),
  };
}

/** The names of those that have run, first to last. It writes nothing. */
export async function appliedMigrations(db: Knex): Promise<string[]> {
  if (!(await db.schema.hasTable(TABLE))) return [];
  return db<{ id: number; name: string }>(TABLE).orderBy('id').pluck('name');
}

export const firstUnknown = (names: readonly string[], migrations: Migrations) =>
  names.find((name) => !Object.hasOwn(migrations, name));

export const onlyThese = (names: readonly string[], migrations: Migrations): Migrations =>
  Object.fromEntries(Object.entries(migrations).filter(([name]) => names.includes(name)));

function refuseNewer(applied: string[], migrations: Migrations) {
  const unknown = firstUnknown(applied, migrations);
  if (unknown) {
    throw new OperatorError(`A newer Sobat wrote this database (${unknown}). Upgrade this one.`);
  }
}

/** The migrations that have run. Refuses a database that this version must leave alone. */
export async function migrationLevel(db: Knex, migrations: Migrations): Promise<string[]> {
  await refuseUnfinished(db);
  const applied = await appliedMigrations(db);
  refuseNewer(applied, migrations);
  return applied;
}

/** Applies what is missing, and returns the names. */
export async function migrate(db: Knex, migrations: Migrations): Promise<string[]> {
  const applied = await migrationLevel(db, migrations);
  // Knex writes its lock even with nothing to do, which a full disk would refuse.
  if (Object.keys(migrations).every((name) => applied.includes(name))) return [];
  return applyMigrations(db, migrations);
}

/** `migrate`, for the one who is filling an unfinished copy. */
export async function applyMigrations(db: Knex, migrations: Migrations): Promise<string[]> {
  const options = { tableName: TABLE, migrationSource: sourceOf(migrations) };
  const latest = async (more?: Knex.MigratorConfig) => {
    refuseNewer(await appliedMigrations(db), migrations);
    const [, names] = (await db.migrate.latest({ ...options, ...more })) as [number, string[]];
    return names;
  };
  if (!isMysql(db)) return latest();

  // Knex's own lock is a row, which outlives a crash. MySQL's ends with its connection.
  return db.transaction(async (holder) => {
    const lock = "concat('sobat:', md5(database()))";
    await holder.raw(`select get_lock(${lock}, -1)`);
    try {
      if (await db.schema.hasTable(LOCK_TABLE)) await db.migrate.forceFreeMigrationsLock(options);
      return await latest({ disableTransactions: true });
    } finally {
      await holder.raw(`select release_lock(${lock})`);
    }
  });
}
