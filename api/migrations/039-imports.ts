import type { Knex } from 'knex';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId, memberId, publicId, staffId } from './columns.ts';

export async function up(db: Knex): Promise<void> {
  await createTables(db, {
    imports(table) {
      table.increments('id');
      publicId(table);
      table.bigInteger('at').notNullable();
      staffId(table);
      table.string('fileName', 200);
      table.integer('added').notNullable();
      table.integer('updated').notNullable();
      table.integer('undone').notNullable();
      table.string('unfinishedFile', 43);
    },
    imported_rows(table) {
      looseId(table, 'importId').notNullable().references('imports.id');
      memberId(table).index();
      table.text('given').notNullable();
      table.text('replaced');
      table.bigInteger('lastEventId').notNullable();
      table.primary(['importId', 'memberId']);
    },
    photo_names(table) {
      table.string('digest', 43).notNullable();
      memberId(table).index();
      table.primary(['digest', 'memberId']);
    },
    imported_photos(table) {
      memberId(table);
      table.string('digest', 43).notNullable();
      table.primary(['memberId', 'digest']);
    },
  });
}
