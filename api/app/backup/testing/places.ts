import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Knex } from 'knex';
import { onTestFinished } from 'vitest';
import { migrations } from '#api/migrations/all.ts';
import { readConfig, type Config } from '#api/platform/config/config.ts';
import { connect, type Location } from '#api/platform/db/connect.ts';
import { MIGRATION_TABLES } from '#api/platform/db/migrate.ts';
import { tableNames } from '#api/platform/db/schema.ts';
import { openFolder } from '#api/platform/storage/open-storage.ts';
import { createTestDatabase } from '#api/testing/database.ts';
import { startTestSite } from '#api/testing/test-site.ts';
import type { Installation } from '../back-up.ts';
import { copyBack } from '../copy-back.ts';
import type { Keys } from '../archive-reader.ts';

export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(path.join(tmpdir(), 'sobat-backup-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export const installationOf = (config: Location & Keys) => ({
  config: { ...readConfig({}, 'demo'), ...config },
  storage: openFolder(config.dataDir),
  migrations,
});

/** On SQLite whatever the engine under test, which saves the seconds that MySQL takes to migrate. */
export async function emptyFolder({ secretKey, oldSecretKeys = [] }: Partial<Config>) {
  const dataDir = path.join(await scratchFolder(), 'data');
  return installationOf({
    dataDir,
    databaseUrl: null,
    secretKey: secretKey ?? null,
    oldSecretKeys,
  });
}

/** On the engine under test. */
export async function emptyPlace(keys: Partial<Config>) {
  const place = await emptyFolder(keys);
  const database = await createTestDatabase();
  onTestFinished(async () => {
    await database.drop();
  });
  place.config.databaseUrl = database.url ?? null;
  return place;
}

/** The part of a restore that must leave every row as the backup has it. */
export const copyExactly = (place: Installation, file: string, options?: { force: boolean }) =>
  copyBack(place, file, { ...options, beforeFinishing: () => Promise.resolve() });

export async function inDatabase<T>({ config }: Installation, work: (db: Knex) => Promise<T>) {
  const db = await connect(config);
  return work(db).finally(() => db.destroy());
}

export async function serve({ config }: Installation) {
  const site = await startTestSite({
    DATA_DIR: config.dataDir,
    DATABASE_URL: config.databaseUrl ?? undefined,
    SECRET_KEY: config.secretKey?.toString('base64'),
    OLD_SECRET_KEYS: config.oldSecretKeys.map((key) => key.toString('base64')).join(),
  });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= site.close());
  onTestFinished(close);
  return { ...site, close };
}

/** Every row and file, read as the server reads them and not as a backup does. */
export async function contentsOf(place: Installation) {
  const rows: Record<string, string[]> = {};
  await inDatabase(place, async (db) => {
    for (const name of await tableNames(db)) {
      if (MIGRATION_TABLES.includes(name)) continue;
      const all: object[] = await db(name);
      rows[name] = all.map((row) => JSON.stringify(row, Object.keys(row).sort())).sort();
    }
  });
  const files: Record<string, string> = {};
  for await (const key of place.storage.keys()) {
    files[key] = await readFile(path.join(place.storage.place, key), 'base64');
  }
  return { rows, files };
}
