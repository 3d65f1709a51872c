import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';

/** The rounded counts that visitors have been given. */
export async function up(db: Knex): Promise<void> {
  await createTables(db, {
    visitor_counts(table) {
      table.string('question', 64).primary();
      table.integer('atLeast');
      table.bigInteger('countedAt').notNullable().index();
      table.integer('siteSize').notNullable();
    },
  });
}
