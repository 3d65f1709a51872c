import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId } from './columns.ts';

/** Web push, and the member's choice of channel for news. */
export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'members', { newsChannel: (table, name) => table.string(name, 16) });
  await createTables(db, {
    push_keys(table) {
      table.integer('id').primary();
      table.string('publicKey', 88).notNullable();
      table.text('privateKey').notNullable();
    },
    push_devices(table) {
      table.string('endpointHash', 64).primary();
      looseId(table, 'sessionId')
        .notNullable()
        .unique()
        .references('member_sessions.id')
        .onDelete('CASCADE');
      table.text('subscription').notNullable();
      table.string('timeZone', 64);
      table.bigInteger('pausedUntil').notNullable();
    },
  });
}
