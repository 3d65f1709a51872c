import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';

/** What keeps a repeated request from acting twice, and a stale one from restoring a photo. */
export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'files', { droppedAt: (table, name) => table.bigInteger(name) });
  // An upload is unused from the start, so a later time means that it was on a profile.
  await db('files')
    .where({ type: 'profilePhoto' })
    .where('unusedSince', '>', db.ref('createdAt'))
    .update({ droppedAt: db.ref('unusedSince') });

  await createTables(db, {
    answered_requests(table) {
      table.string('digest', 80).primary();
      table.text('answer', 'mediumtext');
      table.bigInteger('expiresAt').notNullable().index();
    },
  });
}
