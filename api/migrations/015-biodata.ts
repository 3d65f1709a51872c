import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { memberId, publicId } from './columns.ts';

export const up = (db: Knex) =>
  createTables(db, {
    biodatas(table) {
      memberId(table).primary();
      table.text('choices', 'mediumtext').notNullable();
    },
    biodata_links(table) {
      table.increments('id');
      publicId(table);
      memberId(table).index();
      table.string('tokenHash', 64).notNullable().unique();
      table.string('sealedToken', 255).notNullable();
      table.string('label', 40);
      table.integer('opens').unsigned().notNullable();
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('expiresAt').notNullable();
    },
  });
