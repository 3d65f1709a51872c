import type { Knex } from 'knex';
import { isMysql } from '#api/platform/db/dialect.ts';

/** Makes room for a number with its country code. SQLite does not hold text to a length. */
export async function up(db: Knex): Promise<void> {
  if (!isMysql(db)) return;
  await db.raw('alter table members modify mobileNumber varchar(20)');
  await db.raw('alter table staff modify mobileNumber varchar(20) not null');
}
