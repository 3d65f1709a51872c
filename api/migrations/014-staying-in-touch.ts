import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId, memberId, publicId } from './columns.ts';

export const up = (db: Knex) =>
  createTables(db, {
    notifications(table) {
      table.bigIncrements('id');
      memberId(table);
      table.string('kind', 30).notNullable();
      table.string('topic', 60).notNullable();
      looseId(table, 'aboutId').references('members.id').onDelete('CASCADE').index();
      table.text('detail');
      table.bigInteger('createdAt').notNullable().index();
      table.bigInteger('readAt');
      table.unique(['memberId', 'kind', 'topic']);
      table.index(['memberId', 'createdAt']);
      table.index(['memberId', 'readAt']);
    },
    visits(table) {
      memberId(table, 'byId');
      memberId(table);
      table.bigInteger('createdAt').notNullable().index();
      table.primary(['byId', 'memberId']);
      table.index(['memberId', 'createdAt', 'byId']);
    },
    saved_searches(table) {
      table.increments('id');
      publicId(table);
      memberId(table);
      table.string('name', 60).notNullable();
      table.text('filters').notNullable();
      table.string('sort', 20).notNullable();
      table.bigInteger('openedAt').notNullable();
      table.bigInteger('checkedAt').notNullable().index();
      table.unique(['memberId', 'name']);
    },
    favourite_notes(table) {
      table.increments('id');
      memberId(table, 'byId');
      memberId(table).index();
      table.text('note').notNullable();
      table.bigInteger('writtenAt').notNullable();
      table.unique(['byId', 'memberId']);
    },
    digests(table) {
      memberId(table).primary();
      table.string('token', 43).notNullable().unique();
      table.bigInteger('coveredUntil').notNullable();
    },
    marriages(table) {
      looseId(table, 'memberId').notNullable().primary();
      table.bigInteger('marriedAt').notNullable().index();
      table.string('met', 10);
    },
  });
