import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';
import { memberId } from './columns.ts';

export async function up(db: Knex) {
  // Documents stored so far have no `masking`, which is how a routine finds them.
  await addColumns(db, 'files', {
    masking: (table, name) => table.string(name, 12),
    heldUntil: (table, name) => table.bigInteger(name),
  });
  await setIndexes(db, 'files', { files_type_masking_index: ['type', 'masking'] });
  await createTables(db, {
    upload_progress(table) {
      memberId(table);
      table.string('ticket', 40).notNullable();
      table.string('stage', 12).notNullable();
      table.integer('percent').notNullable();
      table.bigInteger('startedAt').notNullable().index();
      table.primary(['memberId', 'ticket']);
    },
  });
}
