import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';
import { looseId } from './columns.ts';

/** Text messages, their count by day, and the codes that they carry. */
export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'members', { releasedNumber: (table, name) => table.string(name, 16) });
  await setIndexes(db, 'members', { members_by_released_number: ['releasedNumber'] });
  await createTables(db, {
    sms_messages(table) {
      table.increments('id');
      table.bigInteger('at').notNullable().index();
      table.string('template', 16).notNullable();
      table.string('lastDigits', 4).notNullable();
      looseId(table, 'memberId').index().references('members.id').onDelete('CASCADE');
      table.string('state', 16).notNullable();
      table.string('failure', 32);
      table.string('reference', 64).index();
      table.text('ifUndelivered');
    },
    sms_days(table) {
      table.string('day', 10).primary();
      table.integer('queued').notNullable();
    },
    sms_codes(table) {
      table.string('slot', 32).primary();
      table.string('seed', 24).notNullable();
      table.bigInteger('sentAt').notNullable();
      table.bigInteger('expiresAt').notNullable();
    },
  });
}
