import type { Database } from 'better-sqlite3';
import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

/**
 * SQLite zeroes what is deleted, but its write-ahead log keeps earlier copies of those pages until
 * it is emptied. Call this outside any transaction. MySQL's logs are the operator's to expire.
 */
export async function dropOldPages(db: Knex): Promise<void> {
  if (isMysql(db)) return;
  const client = db.client as Knex.Client;
  const connection = (await client.acquireConnection()) as Database;
  const patience = connection.pragma('busy_timeout', { simple: true }) as number;
  try {
    // Waiting for a backup to finish reading would freeze the server. The next call catches up.
    connection.exec('pragma busy_timeout = 0; pragma wal_checkpoint(truncate)');
  } finally {
    connection.pragma(`busy_timeout = ${patience}`);
    await client.releaseConnection(connection);
  }
}
