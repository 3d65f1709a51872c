import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import type { Knex } from 'knex';
import { OperatorError } from '../operator-error.ts';
import { describeDatabase, sqliteFile, type Location } from './connect.ts';
import { isContention } from './dialect.ts';
import { countRows } from './queries.ts';
import { isDamage, isSqliteFileMissing, withReadOnly } from './read-only.ts';

/** MySQL lists a connection for a moment after it has closed. */
const LOOKS = 20;
const LOOK_MS = 100;

/** With a write-ahead log, every open connection holds a lock on the file, even while idle. */
function isSqliteOpen(file: string): boolean {
  const connection = new Sqlite(file, { fileMustExist: true, timeout: 0 });
  try {
    connection.exec('pragma locking_mode = exclusive; begin exclusive; rollback');
    return false;
  } catch (error) {
    if (isContention(error)) return true;
    if (isDamage(error)) return false;
    throw error;
  } finally {
    connection.close();
  }
}

/** A server asks for jobs several times a second, so it always has a connection. */
async function isMysqlOpen(db: Knex): Promise<boolean> {
  for (let look = 0; look < LOOKS; look++) {
    const all = db('information_schema.processlist');
    if (!(await countRows(all.whereRaw('db = database() and id <> connection_id()')))) return false;
    await sleep(LOOK_MS);
  }
  return true;
}

/** On MySQL it sees only the connections of the same user, unless that has the PROCESS privilege. */
export async function refuseIfInUse(location: Location): Promise<void> {
  if (isSqliteFileMissing(location)) return;
  const isOpen = location.databaseUrl
    ? await withReadOnly(location, isMysqlOpen)
    : isSqliteOpen(sqliteFile(location.dataDir));
  if (!isOpen) return;
  throw new OperatorError(
    `The database at ${describeDatabase(location)} is in use. Stop every server, and any other program that has it open.`,
  );
}
