import type { Knex } from 'knex';
import { OperatorError } from '../operator-error.ts';
import { isMysql } from './dialect.ts';

export type Migrations = Record<string, (db: Knex) => Promise<void>>;

const TABLE = 'migrations';

function sourceOf(migrations: Migrations): Knex.MigrationSource<Migrations[string] & object> {
  const names = new Map(Object.entries(migrations).map(([name, up]) => [up, name]));
  return {
    getMigrations: () => Promise.resolve([...names.keys()]),
    getMigrationName: (up) => names.get(up) ?? '',
    getMigration: (up) =>
      Promise.resolve({ up, down: () => Promise.reject(new Error('Restore a backup instead.')) }),
  };
}

async function refuseNewerDatabase(db: Knex, migrations: Migrations) {
  if (!(await db.schema.hasTable(TABLE))) return;
  const applied = await db<{ name: string }>(TABLE).pluck('name');
  const unknown = applied.find((name) => !(name in migrations));
  if (unknown) {
    throw new OperatorError(`A newer Sobat wrote this database (${unknown}). Upgrade this one.`);
  }
}

/** Applies what is missing, and answers the names. */
export async function migrate(db: Knex, migrations: Migrations): Promise<string[]> {
  await refuseNewerDatabase(db, migrations);
  const options = { tableName: TABLE, migrationSource: sourceOf(migrations) };
  const latest = async (more?: Knex.MigratorConfig) => {
    const [, names] = (await db.migrate.latest({ ...options, ...more })) as [number, string[]];
    return names;
  };
  if (!isMysql(db)) return latest();

  // Knex's own lock is a row, which outlives a crash. MySQL's ends with its connection.
  return db.transaction(async (holder) => {
    const lock = "concat('sobat:', md5(database()))";
    await holder.raw(`select get_lock(${lock}, -1)`);
    try {
      if (await db.schema.hasTable(`${TABLE}_lock`))
        await db.migrate.forceFreeMigrationsLock(options);
      return await latest({ disableTransactions: true });
    } finally {
      await holder.raw(`select release_lock(${lock})`);
    }
  });
}
