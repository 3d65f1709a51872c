import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId, memberId, publicId } from './columns.ts';

/** The numbers of a record that was merged into another, which lead to that other. */
export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'members', { mergedOldNumbers: (table, name) => table.text(name) });
  await createTables(db, {
    merged_records(table) {
      looseId(table, 'memberId').primary();
      publicId(table);
      memberId(table, 'keptId').index();
    },
  });
}
