import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';

/** The profile fields and the castes that owners add, each list in one row. */
export const up = (db: Knex) =>
  createTables(db, {
    additions(table) {
      table.string('name', 32).primary();
      table.text('items', 'mediumtext').notNullable();
    },
  });
