import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { memberId, publicId, staffId } from './columns.ts';

/** Whom the office has shown to whom, and the links that families read them by. */
export const up = (db: Knex) =>
  createTables(db, {
    introductions(table) {
      table.increments('id');
      publicId(table);
      memberId(table);
      memberId(table, 'otherId').index();
      table.string('how', 8).notNullable();
      staffId(table, 'byStaffId');
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('shownBackAt');
      table.string('memberAnswer', 8).notNullable();
      table.string('otherAnswer', 8).notNullable();
      table.string('stage', 8).notNullable().index();
      table.unique(['memberId', 'otherId']);
    },
    introduction_links(table) {
      table.increments('id');
      publicId(table);
      memberId(table).index();
      table.text('introductionIds').notNullable();
      table.string('tokenHash', 64).notNullable().unique();
      table.string('sealedToken', 255).notNullable();
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('openedAt');
      table.bigInteger('expiresAt').notNullable();
    },
  });
