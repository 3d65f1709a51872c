import type { Knex } from 'knex';
import { errorCode } from '../operator-error.ts';

export const isMysql = (db: Knex) => (db.client as Knex.Client).dialect === 'mysql';

const DUPLICATE = ['ER_DUP_ENTRY', 'SQLITE_CONSTRAINT_UNIQUE', 'SQLITE_CONSTRAINT_PRIMARYKEY'];

/** Only the statement failed: on both engines its transaction goes on. */
export const isDuplicate = (error: unknown) => DUPLICATE.includes(errorCode(error) ?? '');

/** Which of `columns` is in the unique index that `error` broke, if it broke one. */
export function duplicatedColumn<C extends string>(error: unknown, ...columns: C[]): C | undefined {
  const code = errorCode(error);
  if (code !== 'ER_DUP_ENTRY' && code !== 'SQLITE_CONSTRAINT_UNIQUE') return undefined;
  // MySQL ends the message with the index, and SQLite with a list of its columns.
  const ending = code === 'ER_DUP_ENTRY' ? /\S+$/ : /[^:]+$/;
  const index = ending.exec((error as Error).message)?.[0].toLowerCase() ?? '';
  return columns.find((column) => index.includes(column.toLowerCase()));
}

/** The transaction lost to another one, changed nothing, and may simply be run again. */
export function isContention(error: unknown): boolean {
  const code = errorCode(error) ?? '';
  return code === 'ER_LOCK_DEADLOCK' || code.startsWith('SQLITE_BUSY');
}

const NO_ROOM = ['SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE', 'ER_RECORD_FILE_FULL', 'ER_DISK_FULL'];

export const isDatabaseFull = (error: unknown) => NO_ROOM.includes(errorCode(error) ?? '');

const NOT_SERVING = [
  'ER_SERVER_SHUTDOWN',
  'ER_CON_COUNT_ERROR',
  'ER_LOCK_WAIT_TIMEOUT',
  'ER_QUERY_INTERRUPTED',
  // Read-only, as during a failover.
  'ER_OPTION_PREVENTS_STATEMENT',
];

/** The database is unreachable, or too busy: the query itself is not at fault. */
export function isDatabaseUnavailable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if ('nativeError' in error) return isDatabaseUnavailable(error.nativeError);
  const code = errorCode(error) ?? '';
  return (
    // How mysql2 marks whatever ends a connection, with a code or without.
    ('fatal' in error && error.fatal === true) ||
    error.name === 'KnexTimeoutError' ||
    NOT_SERVING.includes(code) ||
    code.startsWith('SQLITE_IOERR') ||
    isContention(error)
  );
}
