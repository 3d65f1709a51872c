import { existsSync } from 'node:fs';
import { chmod, mkdtemp, mkdir, realpath, rename, rm } from 'node:fs/promises';
import type { Knex } from 'knex';
import { connect, sqliteFile, type Location } from './connect.ts';
import { appliedMigrations, MIGRATION_TABLES, onlyThese, type Migrations } from './migrate.ts';
import { tablesMadeBy } from './schema.ts';
import { markUnfinished } from './unfinished-copy.ts';

/** The whole file is replaced, in one step, because a damaged one cannot drop its tables. */
async function replaceSqlite(dataDir: string) {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  const named = sqliteFile(dataDir);
  const file = existsSync(named) ? await realpath(named) : named;
  const folder = await mkdtemp(`${file}-`);
  try {
    const db = await connect({ databaseUrl: null, dataDir: folder });
    await markUnfinished(db).finally(() => db.destroy());
    await chmod(sqliteFile(folder), 0o600);
    for (const log of ['-wal', '-shm', '-journal']) await rm(file + log, { force: true });
    await rename(sqliteFile(folder), file);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Tables that no migration made are someone else's, and stay. */
async function emptyMysql(db: Knex, migrations: Migrations) {
  const names = new Set(MIGRATION_TABLES);
  for (const level of [onlyThese(await appliedMigrations(db), migrations), migrations]) {
    for (const { name } of await tablesMadeBy(level)) names.add(name);
  }
  await markUnfinished(db);
  await db.raw('drop table if exists ??', [[...names]]);
}

/** Throws away the site that is there, and gives `work` an empty database marked as unfinished. */
export async function withFreshCopy<T>(
  location: Location,
  migrations: Migrations,
  work: (db: Knex) => Promise<T>,
): Promise<T> {
  if (!location.databaseUrl) await replaceSqlite(location.dataDir);
  const db = await connect(location);
  try {
    if (location.databaseUrl) await emptyMysql(db, migrations);
    return await work(db);
  } finally {
    await db.destroy();
  }
}
