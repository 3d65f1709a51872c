import type { Knex } from 'knex';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { looseId, memberId, staffId } from './columns.ts';

/** Interests in office-run profiles were stored, but no one was shown them. */
async function raiseWaitingInterests(db: Knex) {
  const waiting = await db('interests')
    .select<{ memberId: number; byId: number; createdAt: number }[]>(
      'memberId',
      'byId',
      'createdAt',
    )
    .where({ state: 'waiting' })
    .whereIn('memberId', db('members').select('id').whereNotNull('officeRunAt'));
  for (const { byId, ...interest } of waiting) {
    const dueOn = dayInIndia(interest.createdAt);
    await db('follow_ups').insert({ ...interest, reason: 'interest', aboutId: byId, dueOn });
  }
}

export async function up(db: Knex): Promise<void> {
  // Its rows are written last and all at once, so with any of them there is nothing left to do.
  if ((await db.schema.hasTable('follow_ups')) && (await db('follow_ups').first())) return;
  await createTables(db, {
    follow_ups(table) {
      memberId(table);
      table.string('reason', 32).notNullable();
      looseId(table, 'aboutId').notNullable().index();
      table.string('dueOn', 10);
      staffId(table);
      table.text('note');
      table.bigInteger('basis');
      table.bigInteger('createdAt').notNullable();
      table.primary(['memberId', 'reason', 'aboutId']);
      table.index(['dueOn', 'createdAt']);
      table.index(['reason', 'dueOn', 'createdAt']);
    },
  });
  await db.transaction(raiseWaitingInterests);
}
