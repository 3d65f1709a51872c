import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';

/** What owners need to see of a failing job. Their site settings are rows of `settings`. */
export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'jobs', {
    lastErrorAt: (table, name) => table.bigInteger(name),
    failures: (table, name) => table.integer(name).notNullable().defaultTo(0),
  });
  await db('jobs')
    .whereNotNull('lastError')
    .update({
      lastErrorAt: db.raw('coalesce(??, ?)', ['failedAt', Date.now()]),
      failures: db.ref('attempts'),
    });
  await setIndexes(db, 'jobs', { jobs_failing: ['lastErrorAt'] });
}
