import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId, memberId } from './columns.ts';

export const up = (db: Knex) =>
  createTables(db, {
    /** The latest interest that `byId` sent to `memberId`. */
    interests(table) {
      memberId(table, 'byId');
      memberId(table);
      table.string('state', 10).notNullable();
      table.text('note');
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('answeredAt');
      table.primary(['byId', 'memberId']);
      table.index(['byId', 'createdAt']);
      table.index(['memberId', 'state', 'createdAt']);
    },
    /** Two rows for each accepted interest: this one is `byId`'s side of it. */
    conversations(table) {
      memberId(table, 'byId');
      memberId(table);
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('lastAt').notNullable();
      table.integer('lastSeq').notNullable();
      table.integer('readSeq').notNullable();
      table.integer('unread').notNullable();
      table.primary(['byId', 'memberId']);
      table.index(['byId', 'lastAt']);
      table.index(['memberId']);
    },
    messages(table) {
      memberId(table, 'lowId');
      memberId(table, 'highId');
      table.integer('seq').notNullable();
      looseId(table, 'senderId').notNullable();
      table.string('clientId', 64);
      table.text('text').notNullable();
      table.bigInteger('createdAt').notNullable();
      table.primary(['lowId', 'highId', 'seq']);
      table.unique(['highId', 'lowId', 'senderId', 'clientId']);
    },
    inboxes(table) {
      memberId(table);
      table.integer('revision').notNullable();
      table.primary(['memberId']);
    },
    /** A copy made for a report, which outlives both members and goes with the report. */
    reported_messages(table) {
      looseId(table, 'reportId').notNullable().references('reports.id').onDelete('CASCADE');
      table.integer('seq').notNullable();
      looseId(table, 'senderId').notNullable();
      table.text('text').notNullable();
      table.bigInteger('createdAt').notNullable();
      table.primary(['reportId', 'seq']);
    },
  });
