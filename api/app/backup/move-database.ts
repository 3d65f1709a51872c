import { statSync } from 'node:fs';
import type { Knex } from 'knex';
import { describeDatabase, sqliteFile, type Location } from '#api/platform/db/connect.ts';
import { withFreshCopy } from '#api/platform/db/fresh-copy.ts';
import { refuseIfInUse } from '#api/platform/db/in-use.ts';
import { loadTables } from '#api/platform/db/load-tables.ts';
import { applyMigrations, onlyThese, type Migrations } from '#api/platform/db/migrate.ts';
import { readTables } from '#api/platform/db/read-table.ts';
import { markFinished } from '#api/platform/db/unfinished-copy.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { withSourceSite, type SourceSite } from './source-site.ts';
import { examineTarget, stoppedPartWay } from './target-site.ts';

async function copyTables(source: SourceSite, target: Knex, migrations: Migrations) {
  await applyMigrations(target, onlyThese(source.applied, migrations));
  return loadTables(target, source.tables, (take) =>
    source.db.transaction((snapshot) => readTables(snapshot, source.tables, take)),
  );
}

/** Copies the SQLite database in `dataDir` into an empty MySQL one, and compares the two. */
export async function moveDatabase(dataDir: string, databaseUrl: string, migrations: Migrations) {
  const from: Location = { dataDir, databaseUrl: null };
  const to: Location = { dataDir, databaseUrl };
  // A server would go on taking payments that the copy does not have.
  await refuseIfInUse(from);
  // A source that will not do is refused before the target is touched.
  await withSourceSite(from, migrations, () => Promise.resolve());
  if ((await examineTarget(to, migrations)) === 'a site') {
    throw new OperatorError(`${describeDatabase(to)} already holds a site. Use an empty database.`);
  }
  await refuseIfInUse(to);

  const writtenAt = () => statSync(sqliteFile(dataDir)).mtimeMs;
  const before = writtenAt();
  async function fill(target: Knex) {
    const moved = await withSourceSite(from, migrations, async (source) => ({
      tables: await copyTables(source, target, migrations),
      leftOut: source.leftOut,
    }));
    await refuseIfInUse(from);
    if (writtenAt() !== before) throw new OperatorError('Something wrote to SQLite meanwhile.');
    await markFinished(target);
    return moved;
  }
  return withFreshCopy(to, migrations, (target) => fill(target).catch(stoppedPartWay));
}
