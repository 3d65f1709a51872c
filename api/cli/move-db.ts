import { Command } from 'commander';
import { migrations } from '#api/migrations/all.ts';
import { readDatabaseUrl } from '#api/platform/config/database.ts';
import { sqliteFile } from '#api/platform/db/connect.ts';
import { messageOf, OperatorError } from '#api/platform/operator-error.ts';
import { moveDatabase } from '#api/app/backup/move-database.ts';
import { describeLeftOut, describeTables } from '#api/app/backup/wording.ts';
import { SETTINGS_FILE } from '#api/app/environment.ts';
import { readLiveConfig } from './live-site.ts';
import { say } from './terminal.ts';

function readTarget(typed: string): string | null {
  try {
    return readDatabaseUrl({ DATABASE_URL: typed });
  } catch (error) {
    throw new OperatorError(messageOf(error).replace('DATABASE_URL', 'The address'));
  }
}

async function move(typed: string | undefined) {
  const { dataDir, databaseUrl } = readLiveConfig();
  const target = typed === undefined ? databaseUrl : readTarget(typed);
  if (!target) throw new OperatorError('Give the address of an empty MySQL database.');
  if (databaseUrl && databaseUrl !== target) {
    throw new OperatorError(
      'DATABASE_URL names another MySQL database. To move between two, back up and restore.',
    );
  }

  const { tables, leftOut } = await moveDatabase(dataDir, target, migrations);
  const { host, pathname } = new URL(target);
  say(
    `Copied to ${host}${pathname} and compared: ${describeTables(tables)}.`,
    ...describeLeftOut(leftOut),
    `Set DATABASE_URL to that address in ${SETTINGS_FILE}, or wherever the servers get their settings.`,
    'Keep SECRET_KEY and DATA_DIR as they are: photos and documents have not moved.',
    'Then run `sobat doctor` and `sobat serve`.',
    `${sqliteFile(dataDir)} is unchanged. Delete it once MySQL has been backed up.`,
  );
}

export const moveDbCommand = new Command('move-db')
  .description('copy the SQLite database into an empty MySQL one; stop the server first')
  .argument('[url]', 'mysql://user:password@host/database (default: DATABASE_URL)')
  // A mistyped option is quoted back, with whatever follows its equals sign.
  .configureOutput({ outputError: (text, write) => write(text.replace(/\/\/.*@/s, '//...@')) })
  .action(move);
