import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId, memberId } from './columns.ts';

/** One member, `byId`, did something about another. */
function pairColumns(table: Knex.CreateTableBuilder) {
  memberId(table, 'byId');
  memberId(table);
  table.bigInteger('createdAt').notNullable();
  table.primary(['byId', 'memberId']);
  table.index(['memberId', 'byId']);
}

export const up = (db: Knex) =>
  createTables(db, {
    favourites: pairColumns,
    blocks: pairColumns,
    /** `createdAt` is the latest view. */
    profile_views: pairColumns,
    photo_requests(table) {
      pairColumns(table);
      table.string('answer', 10).notNullable();
    },
    contact_reveals(table) {
      looseId(table, 'byId').notNullable();
      memberId(table);
      table.bigInteger('createdAt').notNullable();
      table.primary(['byId', 'memberId']);
      table.index(['memberId', 'createdAt']);
    },
  });
