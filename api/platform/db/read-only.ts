import { existsSync } from 'node:fs';
import createKnex, { type Knex } from 'knex';
import type { Connection } from 'mysql2';
import { errorCode } from '../operator-error.ts';
import { cannotOpen, HIDE_QUERY_VALUES, sqliteFile, type Location } from './connect.ts';
import { mysqlOptions } from './mysql-options.ts';

/** One connection holds a snapshot, and the other sees what has happened since. */
const POOL = { min: 0, max: 2 };

const MYSQL_SESSION = `set session
  transaction_isolation = 'REPEATABLE-READ', transaction_read_only = 1,
  max_execution_time = 0, net_write_timeout = 3600, wait_timeout = 86400`;

function open({ databaseUrl, dataDir }: Location): Knex {
  if (!databaseUrl) {
    const connection = { filename: sqliteFile(dataDir), options: { readonly: true } };
    const client = 'better-sqlite3';
    return createKnex({
      ...HIDE_QUERY_VALUES,
      client,
      connection,
      useNullAsDefault: true,
      pool: POOL,
    });
  }
  const afterCreate = (connection: Connection, done: (error: Error | null) => void) =>
    void connection.query(MYSQL_SESSION, done);
  return createKnex({
    ...HIDE_QUERY_VALUES,
    client: 'mysql2',
    connection: mysqlOptions(databaseUrl),
    pool: { ...POOL, afterCreate },
  });
}

/** MySQL's is the operator's to create. SQLite's is a file that connecting would make. */
export const isSqliteFileMissing = ({ databaseUrl, dataDir }: Location) =>
  !databaseUrl && !existsSync(sqliteFile(dataDir));

/**
 * Connects so that nothing can be written or created. A transaction here sees the database as it
 * was at its first read, and holds no writer up.
 */
export async function withReadOnly<T>(location: Location, work: (db: Knex) => Promise<T>) {
  const db = open(location);
  try {
    await db.schema.hasTable('settings').catch((error: unknown) => {
      throw cannotOpen(location, error);
    });
    return await work(db);
  } finally {
    await db.destroy();
  }
}

export const isDamage = (error: unknown) => /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error) ?? '');

/** SQLite has only its general code for a table or column that is not there. */
const LOST =
  /^(SQLITE_(ERROR|IOERR)|ER_(NO_SUCH_TABLE|BAD_FIELD|.*CORRUPT|.*CRASHED|TABLESPACE|GET_ERRNO))/;

/** `null` if what was being read is damaged or gone. A lost connection is still an error. */
export const unlessDamaged = <T>(reading: Promise<T>) =>
  reading.catch((error: unknown) => {
    if (isDamage(error) || LOST.test(errorCode(error) ?? '')) return null;
    throw error;
  });
