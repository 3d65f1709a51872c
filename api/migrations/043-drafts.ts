import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId, publicId, staffId } from './columns.ts';

export async function up(db: Knex): Promise<void> {
  await createTables(db, {
    drafts(table) {
      table.increments('id');
      publicId(table);
      table.string('digest', 80).notNullable().unique();
      table.string('state', 12).notNullable();
      table.bigInteger('at').notNullable();
      table.text('summary');
      table.text('text', 'mediumtext');
      looseId(table, 'besideId').index();
      staffId(table);
      table.bigInteger('claimedUntil');
      looseId(table, 'memberId').index();
      table.index(['state', 'at']);
    },
    draft_files(table) {
      table.increments('id');
      publicId(table);
      table.string('type', 20).notNullable();
      table.string('holds', 12).notNullable();
      looseId(table, 'draftId').index();
      table.bigInteger('unusedSince');
    },
  });
}
