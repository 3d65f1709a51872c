import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { errorCode } from '#api/platform/operator-error.ts';
import { looseId, memberId } from './columns.ts';

const partOf = (table: Knex.CreateTableBuilder, column: string, parent: string) =>
  looseId(table, column).notNullable().references(parent).onDelete('CASCADE');

/** Lets the review queue be counted from an index alone. */
async function indexTheQueue(db: Knex) {
  try {
    await db.schema.alterTable('members', (table) => {
      table.index(['status', 'submittedAt', 'id', 'suspendedAt', 'paidUntil'], 'members_waiting');
    });
  } catch (error) {
    if (errorCode(error) !== 'ER_DUP_KEYNAME') throw error;
  }
}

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
  await indexTheQueue(db);
}
