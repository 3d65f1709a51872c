import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { memberId, publicId, staffId } from './columns.ts';

function sessionColumns(table: Knex.CreateTableBuilder) {
  table.increments('id');
  table.string('tokenHash', 64).notNullable().unique();
  table.bigInteger('createdAt').notNullable();
  table.bigInteger('lastSeenAt').notNullable();
  table.bigInteger('expiresAt').notNullable().index();
}

export const up = (db: Knex) =>
  createTables(db, {
    member_sessions(table) {
      sessionColumns(table);
      publicId(table);
      memberId(table).index();
      table.string('userAgent', 300).notNullable();
    },
    mailed_tokens(table) {
      memberId(table);
      table.string('purpose', 20).notNullable();
      table.string('tokenHash', 64).notNullable().unique();
      table.string('codeDigest', 64);
      table.bigInteger('expiresAt').notNullable();
      table.primary(['memberId', 'purpose']);
    },
    staff(table) {
      table.increments('id');
      publicId(table);
      table.string('name', 80).notNullable();
      table.string('mobileNumber', 10).notNullable().unique();
      table.string('role', 12).notNullable();
      table.string('passwordHash', 255).notNullable();
      table.bigInteger('passwordChosenAt');
      table.string('authenticatorSecret', 255);
      table.bigInteger('enrolledAt');
      table.integer('lastCodeStep');
      table.text('recoveryCodes');
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('lastSignInAt');
      table.bigInteger('disabledAt');
    },
    staff_sessions(table) {
      sessionColumns(table);
      staffId(table).notNullable().index();
      table.bigInteger('lockedAt');
    },
  });
