import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { memberId } from './columns.ts';

export async function up(db: Knex) {
  // Documents stored so far have no `masking`, which is how a routine finds them.
  await addColumns(db, 'files', {
    masking: (table, name) => table.string(name, 12),
    heldUntil: (table, name) => table.bigInteger(name),
  });
  await db.schema
    .alterTable('files', (table) => table.index(['type', 'masking']))
    .catch((error: { code?: string }) => {
      // MySQL keeps the index of a run that was cut short.
      if (error.code !== 'ER_DUP_KEYNAME') throw error;
    });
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
