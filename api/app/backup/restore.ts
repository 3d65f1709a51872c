import type { Knex } from 'knex';
import { describeDatabase } from '#api/platform/db/connect.ts';
import { withFreshCopy } from '#api/platform/db/fresh-copy.ts';
import { refuseIfInUse } from '#api/platform/db/in-use.ts';
import { loadTables } from '#api/platform/db/load-tables.ts';
import { applyMigrations, migrate, onlyThese } from '#api/platform/db/migrate.ts';
import { isDamage, withReadOnly } from '#api/platform/db/read-only.ts';
import { markFinished } from '#api/platform/db/unfinished-copy.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { linesOf, withArchive, type Archive } from './archive-reader.ts';
import type { Installation } from './back-up.ts';
import { withDiskMap } from './disk-map.ts';
import { KIND, type Summary } from './format.ts';
import { isSiteFile, referencedFiles } from './referenced-files.ts';
import { clearOtherFiles, restoreFiles, type Fates } from './restore-files.ts';
import { examineTarget, stoppedPartWay } from './target-site.ts';
import { verifyArchive } from './verify.ts';

interface Options {
  force?: boolean;
}

async function hasSiteFiles({ storage }: Installation): Promise<boolean> {
  for await (const key of storage.keys()) if (isSiteFile(key)) return true;
  return false;
}

/** Answers whether there is a site to replace. */
async function refuseOccupied(site: Installation, { force }: Options): Promise<boolean> {
  const { config, storage, migrations } = site;
  const occupied = (what: string) =>
    new OperatorError(`${what}. Restore somewhere empty, or replace it with --force.`);
  await refuseIfInUse(config);
  const contents = await examineTarget(config, migrations);
  // Asked in any case, so that a storage that does not answer is found before anything is lost.
  const hasFiles = await hasSiteFiles(site);
  if (force || contents === 'an unfinished copy') return contents === 'a site';
  if (contents !== 'nothing') throw occupied(`${describeDatabase(config)} holds ${contents}`);
  if (hasFiles) throw occupied(`${storage.place} holds a site's photos or documents`);
  return false;
}

async function noteReplacedFiles({ config }: Installation, fates: Fates) {
  await withReadOnly(config, async (db) => {
    for await (const references of referencedFiles(db)) {
      for (const { key } of references) fates.set(key, 'replaced');
    }
  }).catch((error: unknown) => {
    if (!isDamage(error)) throw error;
  });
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

function replaceSite(site: Installation, archive: Archive, summary: Summary, fates: Fates) {
  const { config, storage, migrations, report } = site;
  async function fill(db: Knex) {
    report?.('Restoring the database');
    await applyMigrations(db, onlyThese(archive.header.migrations, migrations));
    await restoreRows(db, archive, summary);
    report?.('Restoring photos and documents');
    await restoreFiles(storage, archive, summary, fates);
    const strayFiles = await clearOtherFiles(storage, summary, fates);
    await markFinished(db);
    return strayFiles;
  }
  return withFreshCopy(config, migrations, async (db) => {
    const strayFiles = await fill(db).catch(stoppedPartWay);
    return { strayFiles, migrated: await migrate(db, migrations) };
  });
}

/** Touches nothing until the whole backup, its keys and the place for it have been checked. */
export function restore(site: Installation, name: string, options: Options = {}) {
  const { config, migrations, report } = site;
  return withArchive(name, config, migrations, async (archive) => {
    await refuseOccupied(site, options);
    report?.('Verifying');
    const summary = await verifyArchive(archive, migrations);

    return withDiskMap(async (fates: Fates) => {
      // Verifying may have taken hours.
      if (await refuseOccupied(site, options)) await noteReplacedFiles(site, fates);
      const outcome = await replaceSite(site, archive, summary, fates);
      return { ...outcome, summary, header: archive.header };
    });
  });
}
