import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';
import { looseId, memberId } from './columns.ts';

const partOf = (table: Knex.CreateTableBuilder, column: string, parent: string) =>
  looseId(table, column).notNullable().references(parent).onDelete('CASCADE');

// A routine fills these tables for the members who are already there.
export async function up(db: Knex) {
  await createTables(db, {
    document_codes(table) {
      partOf(table, 'fileId', 'files.id').primary();
      table.text('code').notNullable();
    },
    document_clocks(table) {
      memberId(table).primary();
      table.bigInteger('startedAt').notNullable().index();
    },
    member_marks(table) {
      table.bigInteger('mark').notNullable();
      memberId(table).index();
      table.primary(['mark', 'memberId']);
    },
    banned_marks(table) {
      table.increments('id');
      looseId(table, 'memberId').notNullable().index();
      table.string('digest', 80).notNullable().index();
    },
    picture_prints(table) {
      table.increments('id');
      looseId(table, 'memberId').notNullable().index();
      table.string('fileId', 24).notNullable().unique();
      table.string('type', 20).notNullable();
      table.text('print').notNullable();
    },
    picture_bands(table) {
      table.bigInteger('band').notNullable();
      partOf(table, 'printId', 'picture_prints.id').index();
      table.primary(['band', 'printId']);
    },
    picture_matches(table) {
      partOf(table, 'printId', 'picture_prints.id');
      partOf(table, 'otherId', 'picture_prints.id').index();
      table.primary(['printId', 'otherId']);
    },
    text_flags(table) {
      memberId(table).primary();
      table.bigInteger('mark').notNullable();
      table.bigInteger('foundAt').notNullable();
      table.bigInteger('clearedAt');
      table.index(['clearedAt', 'foundAt']);
    },
  });
  // Lets the review queue be counted from an index alone.
  await setIndexes(db, 'members', {
    members_waiting: ['status', 'submittedAt', 'id', 'suspendedAt', 'paidUntil'],
  });
}
