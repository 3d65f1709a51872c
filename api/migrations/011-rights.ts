import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';
import { looseId, memberId, publicId, staffId } from './columns.ts';

const instant = (table: Knex.AlterTableBuilder, name: string) => void table.bigInteger(name);

export async function up(db: Knex) {
  await addColumns(db, 'members', { withheldAt: instant });
  await addColumns(db, 'reports', { hidPhotosAt: instant });
  await setIndexes(db, 'reports', { reports_by_reporter: ['reporterId', 'memberId'] });
  await setIndexes(db, 'audit_events', { audit_events_by_member: ['byMemberId'] });

  await createTables(db, {
    consents(table) {
      table.increments('id');
      memberId(table).index();
      table.string('purpose', 30).notNullable();
      table.smallint('version').notNullable();
      table.string('answer', 12).notNullable();
      table.string('language', 8).notNullable();
      table.string('channel', 20).notNullable();
      table.string('address', 64);
      table.bigInteger('at').notNullable();
    },
    candidate_links(table) {
      memberId(table);
      table.string('holder', 12).notNullable();
      table.string('tokenHash', 64).notNullable().unique();
      table.bigInteger('expiresAt');
      table.primary(['memberId', 'holder']);
    },
    legal_holds(table) {
      looseId(table, 'memberId').primary();
      table.text('reason').notNullable();
      staffId(table).notNullable();
      table.bigInteger('placedAt').notNullable().index();
    },
    held_files(table) {
      table.string('publicId', 24).primary();
      looseId(table, 'memberId').notNullable().index();
      table.string('type', 20).notNullable();
    },
    complaints(table) {
      table.increments('id');
      publicId(table);
      table.string('reference', 16).notNullable().unique();
      table.string('topic', 30).notNullable();
      table.string('name', 120).notNullable();
      table.string('email', 254).notNullable().index();
      table.string('language', 8).notNullable();
      table.text('description').notNullable();
      looseId(table, 'byId').index();
      looseId(table, 'memberId').index();
      table.bigInteger('createdAt').notNullable();
      table.bigInteger('dueAt').notNullable();
      table.bigInteger('closedAt');
      staffId(table, 'closedById');
      table.text('answer');
      table.index(['closedAt', 'dueAt']);
    },
    notices(table) {
      table.increments('id');
      publicId(table);
      table.string('requestKey', 200).unique();
      table.string('kind', 12).notNullable();
      table.text('texts', 'mediumtext').notNullable();
      staffId(table).notNullable();
      table.bigInteger('createdAt').notNullable();
      table.integer('total').notNullable();
      table.integer('queued').notNullable();
      looseId(table, 'reachedId').notNullable();
      looseId(table, 'lastId').notNullable();
      table.bigInteger('finishedAt');
      table.index(['kind', 'createdAt']);
    },
    notice_reads(table) {
      memberId(table);
      looseId(table, 'noticeId').notNullable();
      table.bigInteger('readAt').notNullable();
      table.primary(['memberId', 'noticeId']);
    },
  });
}
