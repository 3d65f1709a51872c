import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';
import { looseId, memberId } from './columns.ts';

export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'members', {
    importedAt: (table, name) => table.bigInteger(name),
    importedDetails: (table, name) => table.text(name),
  });
  await setIndexes(db, 'members', { members_unpaid: ['stage', 'importedAt', 'joinedAt'] });
  await createTables(db, {
    invitations(table) {
      memberId(table).primary();
      table.string('channel', 8).notNullable();
      table.bigInteger('dueAt').index();
      table.integer('failures').notNullable();
      table.bigInteger('mailedAt');
      table.bigInteger('phonedAt');
      table.index(['channel', 'memberId']);
    },
    imported_numbers(table) {
      looseId(table, 'memberId').primary();
      table.string('digest', 80).notNullable().unique();
    },
  });
}
