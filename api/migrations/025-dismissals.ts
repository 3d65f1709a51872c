import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { memberId } from './columns.ts';

/** The profiles that each member has marked "Not interested". */
export const up = (db: Knex) =>
  createTables(db, {
    dismissals(table) {
      memberId(table, 'byId');
      memberId(table);
      table.bigInteger('createdAt').notNullable();
      table.primary(['byId', 'memberId']);
      table.index(['memberId', 'byId']);
    },
  });
