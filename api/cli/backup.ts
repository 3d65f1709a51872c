import { existsSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { Command, Option } from 'commander';
import { sqliteFile } from '#api/platform/db/connect.ts';
import { OperatorError } from '#api/platform/operator-error.ts';
import { withArchive } from '#api/app/backup/archive-reader.ts';
import { backUp } from '#api/app/backup/back-up.ts';
import { verifyArchive, type Verified } from '#api/app/backup/verify.ts';
import {
  describeBackup,
  describeLeftOut,
  describeLostFiles,
  sizeOf,
  timeInName,
} from '#api/app/backup/wording.ts';
import { SETTINGS_FILE } from '#api/app/environment.ts';
import { readInstallation } from './live-site.ts';
import { say } from './terminal.ts';

interface Options {
  force?: boolean;
  allowMissingFiles?: boolean;
  verify?: boolean;
}

function fileFor(given: string, now: number): string {
  const isFolder = /[/\\]$/.test(given) || (existsSync(given) && statSync(given).isDirectory());
  if (!isFolder) return path.resolve(given);
  return path.resolve(given, `sobat-${timeInName(now)}.backup`);
}

function refuseSitesOwnFile(file: string, dataDir: string) {
  const database = sqliteFile(dataDir);
  const own = [SETTINGS_FILE, database, `${database}-wal`, `${database}-shm`].filter(existsSync);
  if (existsSync(file) && own.some((each) => realpathSync(each) === realpathSync(file))) {
    throw new OperatorError(`${file} is part of the site. Choose another name.`);
  }
}

/** The backup stays, as it is better than none. But a script must not take it for a whole one. */
function failIfFilesAreLost(backup: Verified, { allowMissingFiles }: Options) {
  const loss = describeLostFiles(backup);
  if (!loss) return;
  if (allowMissingFiles) return say(`Warning: ${loss}`);
  throw new OperatorError(
    `${loss} Keep the older backups, which may have them. To accept the loss, give --allow-missing-files.`,
  );
}

/** Ends through `exit` and not by the signal, so that a partial file is removed on the way. */
function stopOnSignal() {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => {
      process.stderr.write('sobat: Interrupted. No backup was written.\n');
      process.exit(1);
    });
  }
}

async function write(given: string, options: Options) {
  const site = await readInstallation();
  const file = fileFor(given, Date.now());
  refuseSitesOwnFile(file, site.config.dataDir);
  stopOnSignal();
  const { summary, bytes, leftOut } = await backUp(site, file, options);
  say(
    `${describeLostFiles(summary) ? 'Wrote' : 'Wrote and verified'} ${file} (${sizeOf(bytes)}).`,
    describeBackup(summary),
    ...describeLeftOut(leftOut),
    'Copy it off this machine. It opens only with SECRET_KEY: keep a copy of that apart from it.',
  );
  failIfFilesAreLost(summary, options);
}

async function verify(file: string | undefined, options: Options) {
  if (!file) throw new OperatorError('Name the backup to verify.');
  const { config, migrations } = await readInstallation();
  await withArchive(file, config, migrations, async (archive) => {
    const summary = await verifyArchive(archive, { config, migrations });
    failIfFilesAreLost(summary, options);
    say(
      `${file} is whole, and these keys open it. Sobat ${archive.header.version} made it.`,
      describeBackup(summary),
    );
  });
}

export const backupCommand = new Command('backup')
  .description('write the database, photos and documents to one sealed file, while the site runs')
  .argument('[file]', 'the file to write, or a folder to write it in (default: this folder)')
  .option('--force', 'replace the file if it exists')
  .option('--allow-missing-files', 'succeed even if photos or documents are missing or damaged')
  .addOption(
    new Option('--verify', 'check a backup that was made before, and write nothing').conflicts(
      'force',
    ),
  )
  .action((file: string | undefined, options: Options) =>
    options.verify ? verify(file, options) : write(file ?? '.', options),
  );
