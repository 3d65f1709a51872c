import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId, memberId } from './columns.ts';

/** A notice can go to a selection, and counts those whom it cannot reach. */
export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'notices', {
    audience: (table, name) => table.string(name, 12).notNullable().defaultTo('everyone'),
    unreached: (table, name) => table.integer(name).notNullable().defaultTo(0),
  });
  await createTables(db, {
    notice_readers(table) {
      looseId(table, 'noticeId').notNullable();
      memberId(table).index();
      table.primary(['noticeId', 'memberId']);
    },
  });
}
