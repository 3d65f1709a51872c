import type { Knex } from 'knex';

// Released migrations use these, so they never change.

type Table = Knex.CreateTableBuilder;

export const publicId = (table: Table) => table.string('publicId', 24).notNullable().unique();

/** Points at a row that may be gone: the record outlives the member. */
export const looseId = (table: Table, column: string) => table.integer(column).unsigned();

/** The row goes when the member does. */
export const memberId = (table: Table, column = 'memberId') =>
  looseId(table, column).notNullable().references('members.id').onDelete('CASCADE');

/** Staff are disabled, never deleted. */
export const staffId = (table: Table, column = 'staffId') =>
  looseId(table, column).references('staff.id');
