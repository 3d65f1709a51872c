import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { isMysql } from '#api/platform/db/dialect.ts';

export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'complaints', { phone: (table, name) => table.string(name, 20) });
  const optional = isMysql(db) ? 'modify email varchar(254) null' : 'alter email drop not null';
  await db.raw(`alter table complaints ${optional}`);
}
