import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId, memberId, publicId, staffId } from './columns.ts';

export const up = (db: Knex) =>
  createTables(db, {
    audit_events(table) {
      table.bigIncrements('id');
      table.bigInteger('at').notNullable().index();
      table.string('action', 40).notNullable();
      staffId(table, 'byStaffId');
      looseId(table, 'byMemberId');
      looseId(table, 'memberId');
      table.text('detail').notNullable();
      for (const filter of ['action', 'byStaffId', 'memberId']) table.index([filter, 'at']);
    },
    decisions(table) {
      table.increments('id');
      publicId(table);
      looseId(table, 'memberId').notNullable().index();
      staffId(table).notNullable();
      table.string('status', 8).notNullable();
      table.string('reason', 30);
      table.text('note');
      table.bigInteger('at').notNullable();
      table.bigInteger('waitedMs');
      table.text('seen');
      table.index(['at', 'status', 'waitedMs']);
    },
    review_undos(table) {
      memberId(table).primary();
      table.string('decisionId', 24).notNullable().unique();
      staffId(table).notNullable();
      table.bigInteger('until').notNullable();
      table.integer('version').notNullable();
      table.text('restore').notNullable();
      table.bigInteger('extendedBy').notNullable();
    },
    review_claims(table) {
      memberId(table).primary();
      staffId(table).notNullable();
      table.bigInteger('expiresAt').notNullable();
    },
    reports(table) {
      table.increments('id');
      publicId(table);
      looseId(table, 'memberId').notNullable().index();
      looseId(table, 'reporterId');
      table.string('category', 30).notNullable();
      table.text('description').notNullable();
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('dueAt').notNullable();
      table.bigInteger('closedAt');
      staffId(table, 'closedById');
      table.string('action', 12);
      table.text('note');
      table.index(['closedAt', 'dueAt']);
    },
    exports(table) {
      table.increments('id');
      publicId(table);
      staffId(table).notNullable();
      table.integer('total').notNullable();
      table.integer('written').notNullable();
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('finishedAt');
      table.bigInteger('bytes');
    },
  });
