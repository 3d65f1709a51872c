import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId, publicId, staffId } from './columns.ts';

/** What owners write for the public pages, and the icons that are drawn from their logo. */
export const up = (db: Knex) =>
  createTables(db, {
    site_words(table) {
      table.string('name', 32).primary();
      table.integer('version').notNullable();
      table.text('translations', 'mediumtext').notNullable();
    },
    success_stories(table) {
      table.increments('id');
      publicId(table);
      table.integer('version').notNullable();
      table.text('couple').notNullable();
      table.text('story').notNullable();
      for (const column of ['firstMemberId', 'secondMemberId']) {
        looseId(table, column).references('members.id').onDelete('CASCADE');
      }
      table.string('agreedBy', 16);
      table.string('agreedOn', 10);
      staffId(table, 'byStaffId');
    },
    site_icons(table) {
      table.string('name', 16).primary();
      table.string('version', 16).notNullable();
      table.text('png', 'mediumtext').notNullable();
    },
  });
