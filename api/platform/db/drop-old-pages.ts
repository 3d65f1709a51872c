import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

/**
 * SQLite zeroes what is deleted, but its write-ahead log keeps earlier copies of those pages until
 * it is emptied. Call this outside any transaction. MySQL's logs are the operator's to expire.
 */
export async function dropOldPages(db: Knex): Promise<void> {
  if (!isMysql(db)) await db.raw('pragma wal_checkpoint(truncate)');
}
