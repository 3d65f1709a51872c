import type { Knex } from 'knex';
import { describeDatabase } from '#api/platform/db/connect.ts';
import { withFreshCopy } from '#api/platform/db/fresh-copy.ts';
import { refuseIfInUse } from '#api/platform/db/in-use.ts';
import { loadTables } from '#api/platform/db/load-tables.ts';
import { applyMigrations, onlyThese } from '#api/platform/db/migrate.ts';
import { unlessDamaged, withReadOnly } from '#api/platform/db/read-only.ts';
import { markFinished } from '#api/platform/db/unfinished-copy.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { linesOf, withArchive, type Archive } from './archive-reader.ts';
import type { Installation } from './back-up.ts';
import { withDiskMap } from './disk-map.ts';
import { createFileCheck } from './file-check.ts';
import { KIND, type Summary } from './format.ts';
import { isSiteFile, referencedFiles } from './referenced-files.ts';
import { clearOtherFiles, restoreFiles, type FileOutcomes } from './restore-files.ts';
import { examineTarget, stoppedPartWay, type Contents } from './target-site.ts';
import { verifyArchive } from './verify.ts';

interface Options<T> {
  force?: boolean;
  /** The last chance to read what is there. */
  beforeReplacing?: (contents: Contents) => Promise<void>;
  /** Runs on the migrated copy, while no server will yet use it. */
  beforeFinishing: (db: Knex, backup: Summary) => Promise<T>;
}

async function hasSiteFiles({ storage }: Installation): Promise<boolean> {
  for await (const key of storage.keys()) if (isSiteFile(key)) return true;
  return false;
}

/** Returns what there is to replace. */
async function refuseOccupied(site: Installation, force?: boolean): Promise<Contents> {
  const { config, storage, migrations } = site;
  const occupied = (what: string) =>
    new OperatorError(`${what}. Restore somewhere empty, or replace it with --force.`);
  await refuseIfInUse(config);
  const contents = await examineTarget(config, migrations);
  // Asked in any case, so that a storage that does not answer is found before anything is lost.
  const hasFiles = await hasSiteFiles(site);
  if (force || contents === 'an unfinished copy') return contents;
  if (contents !== 'nothing') throw occupied(`${describeDatabase(config)} holds ${contents}`);
  if (hasFiles) throw occupied(`${storage.place} holds a site's photos or documents`);
  return contents;
}

async function noteReplacedFiles({ config }: Installation, outcomes: FileOutcomes) {
  const noting = withReadOnly(config, async (db) => {
    for await (const references of referencedFiles(db)) {
      for (const { key } of references) outcomes.set(key, 'replaced');
    }
  });
  await unlessDamaged(noting);
}

function restoreRows(db: Knex, archive: Archive, { tables }: Summary) {
  return loadTables(db, tables, async (take) => {
    for await (const frame of archive.frames([KIND.rows])) {
      const table = tables.find(({ name }) => name === frame.name);
      if (table) await take(table, linesOf(frame));
    }
    return tables;
  });
}

/**
 * Copies a backup into place, row for row. Touches nothing until the whole backup, its keys and
 * the place for it have been checked.
 */
export function copyBack<T>(site: Installation, name: string, options: Options<T>) {
  const { config, storage, migrations, report } = site;
  return withArchive(name, config, migrations, async (archive) => {
    await refuseOccupied(site, options.force);
    report?.('Verifying');
    const summary = await verifyArchive(archive, site);

    async function fill(db: Knex, outcomes: FileOutcomes) {
      report?.('Restoring the database');
      await applyMigrations(db, onlyThese(archive.header.migrations, migrations));
      await restoreRows(db, archive, summary);
      report?.('Restoring photos and documents');
      await restoreFiles(storage, archive, summary, outcomes, createFileCheck(config));
      const strayFiles = await clearOtherFiles(storage, summary, outcomes);
      const migrated = await applyMigrations(db, migrations);
      const finishing = await options.beforeFinishing(db, summary);
      await markFinished(db);
      return { strayFiles, migrated, finishing, summary, header: archive.header };
    }

    return withDiskMap(async (outcomes: FileOutcomes) => {
      // Verifying may have taken hours.
      const contents = await refuseOccupied(site, options.force);
      if (contents === 'a site') await noteReplacedFiles(site, outcomes);
      await options.beforeReplacing?.(contents);
      return withFreshCopy(config, migrations, (db) => fill(db, outcomes).catch(stoppedPartWay));
    });
  });
}
