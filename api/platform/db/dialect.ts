import type { Knex } from 'knex';
import { errorCode } from '../operator-error.ts';

export const isMysql = (db: Knex) => (db.client as Knex.Client).dialect === 'mysql';

/** The column of the one-column unique index that `error` broke, if it broke one. */
export function duplicatedColumn<C extends string>(error: unknown, ...columns: C[]): C | undefined {
  const code = errorCode(error);
  if (code !== 'ER_DUP_ENTRY' && code !== 'SQLITE_CONSTRAINT_UNIQUE') return undefined;
  // Both engines end the message with the index or column; the duplicate value comes before it.
  const index = /\S+$/.exec((error as Error).message)?.[0].toLowerCase() ?? '';
  return columns.find((column) => index.includes(column.toLowerCase()));
}

/** The transaction lost to another one, changed nothing, and may simply be run again. */
export function isContention(error: unknown): boolean {
  const code = errorCode(error) ?? '';
  return code === 'ER_LOCK_DEADLOCK' || code.startsWith('SQLITE_BUSY');
}
