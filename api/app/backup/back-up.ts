import type { Knex } from 'knex';
import type { Config } from '#api/platform/config/config.ts';
import { keysNeeded } from '#api/platform/crypto/keyring.ts';
import type { Location } from '#api/platform/db/connect.ts';
import { appliedMigrations, type Migrations } from '#api/platform/db/migrate.ts';
import { readTables } from '#api/platform/db/read-table.ts';
import { readStored } from '#api/platform/db/stored-settings.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { FILES_TO_MOVE, hasFilesToMove } from '#api/platform/storage/move-files.ts';
import type { Store } from '#api/platform/storage/storage.ts';
import { withArchive, type Keys } from './archive-reader.ts';
import { createArchiveWriter, type ArchiveWriter } from './archive-writer.ts';
import { createFileCopier, type Copy } from './copy-files.ts';
import { withDiskMap, type DiskMap } from './disk-map.ts';
import type { Summary } from './format.ts';
import { withSourceSite, type SourceSite } from './source-site.ts';
import { verifyArchive } from './verify.ts';
import { writeWholeFile } from './whole-file.ts';

/** What a backup is made from, or restored into. */
export interface Installation {
  config: Location & Keys & Partial<Pick<Config, 's3'>>;
  storage: Store;
  migrations: Migrations;
  /** Told of each step as it begins. */
  report?: (step: string) => void;
}

interface Options {
  force?: boolean;
  allowMissingFiles?: boolean;
  /** Called before each part is written, and may refuse. */
  beforeWriting?: (bytes: number) => Promise<void>;
}

const MOST_SNAPSHOTS = 5;

/** What must stay the same from the first byte to the last, for the header to be true. */
const footingOf = async (db: Knex) =>
  JSON.stringify([
    await appliedMigrations(db),
    await readStored(db, 'keyId'),
    await readStored(db, 'keyring'),
  ]);

/** A few missing files do not stop a backup. A storage that seems to be the wrong one does. */
async function refuseMisplacedFiles(
  { config, storage }: Installation,
  missing: number,
  of: number,
) {
  const lack = `${missing} of the site's ${of} files are not in ${storage.place}.`;
  const otherwise = 'Or go on without them, with --allow-missing-files.';
  if (missing > 0 && (await hasFilesToMove(config))) {
    throw new OperatorError(`${lack} ${FILES_TO_MOVE} ${otherwise}`);
  }
  if (2 * missing > of) {
    throw new OperatorError(`${lack} Check DATA_DIR and the S3 settings. ${otherwise}`);
  }
}

async function copySite(
  site: Installation,
  { db, tables }: SourceSite,
  archive: ArchiveWriter,
  copies: DiskMap<Copy>,
  { allowMissingFiles }: Options,
): Promise<Summary> {
  const { storage, report } = site;
  const copier = createFileCopier(storage, archive, copies);

  /** `null` if a file of this snapshot was erased too soon. The next one will not refer to it. */
  async function copySnapshot(snapshot: Knex.Transaction): Promise<Summary | null> {
    const takenAt = Date.now();
    const { inUse, missing, erased } = await copier.copyRound(snapshot, db);
    if (erased > 0) return null;
    if (!allowMissingFiles) await refuseMisplacedFiles(site, missing, inUse);
    report?.('Copying the database');
    const totals = await readTables(snapshot, tables, archive.addRows);
    return { takenAt, tables: totals, missingFiles: missing, ...(await copier.finish()) };
  }

  report?.('Copying photos and documents');
  await copier.copyRound(db, db);
  for (let attempt = 0; attempt < MOST_SNAPSHOTS; attempt++) {
    const summary = await db.transaction(copySnapshot);
    if (summary) return summary;
  }
  throw new OperatorError(
    'Files are being erased faster than they can be copied. Try again later.',
  );
}

/** Writes the site as it was at one moment, while it serves, and reads the result back. */
export async function backUp(site: Installation, name: string, options: Options = {}) {
  const { config, migrations, report } = site;
  return withSourceSite(config, migrations, async (source) => {
    const { db, applied, leftOut } = source;
    const { secretKey, oldSecretKeys } = config;
    if (!secretKey) throw new OperatorError('SECRET_KEY is not set. A backup is sealed with it.');
    const footing = await footingOf(db);
    const keyIds = await keysNeeded(db, secretKey, oldSecretKeys);

    return writeWholeFile(name, options, async (file, partial) => {
      const header = { migrations: applied, keyIds };
      const archive = createArchiveWriter(file, secretKey, header, options.beforeWriting);
      await archive.finish(
        await withDiskMap((copies: DiskMap<Copy>) =>
          copySite(site, source, archive, copies, options),
        ),
      );
      if ((await footingOf(db)) !== footing) {
        throw new OperatorError('The site was upgraded, or its key changed, meanwhile. Try again.');
      }
      report?.('Verifying');
      return withArchive(partial, config, migrations, async (written) => ({
        summary: await verifyArchive(written, site),
        bytes: written.bytes,
        leftOut,
      }));
    });
  });
}
