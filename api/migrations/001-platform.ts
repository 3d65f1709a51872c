import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';

export const up = (db: Knex) =>
  createTables(db, {
    settings(table) {
      table.string('name', 64).primary();
      table.text('value').notNullable();
    },
    jobs(table) {
      table.bigIncrements('id');
      table.string('kind', 64).notNullable();
      table.string('name', 100).unique();
      table.text('payload', 'mediumtext').notNullable();
      table.bigInteger('runAt').notNullable();
      table.integer('attempts').notNullable().defaultTo(0);
      table.string('lastError', 255);
      table.bigInteger('failedAt');
      table.index(['failedAt', 'runAt']);
    },
    rate_limits(table) {
      table.string('bucket', 32).primary();
      table.integer('used').notNullable();
      table.bigInteger('resetAt').notNullable();
    },
  });
