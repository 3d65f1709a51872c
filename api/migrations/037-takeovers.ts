import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { createTables } from '#api/platform/db/create-tables.ts';
import { memberId, staffId } from './columns.ts';

/** Who made each code, and what waits for a second staff member. Every office-run profile can be invited. */
export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'mailed_tokens', {
    staffId: (table, name) => table.integer(name).unsigned(),
  });
  await createTables(db, {
    confirmations(table) {
      memberId(table).primary();
      table.string('kind', 12).notNullable();
      table.text('staffIds').notNullable();
      table.bigInteger('openedAt').notNullable();
      table.text('record').notNullable();
      table.string('wantedMobile', 20);
      table.string('wantedEmail', 254);
      table.text('profile', 'mediumtext').notNullable();
    },
    contact_edits(table) {
      memberId(table);
      table.string('contact', 254).notNullable();
      table.string('edit', 8).notNullable();
      staffId(table).notNullable();
      table.primary(['memberId', 'contact']);
    },
  });

  const codes = () => db('mailed_tokens').where({ purpose: 'welcomeByPhone' });
  const maker = db('audit_events')
    .select('byStaffId')
    .where({ action: 'invitedByPhone', memberId: db.ref('mailed_tokens.memberId') })
    .orderBy('id', 'desc')
    .limit(1);
  await codes().update({ staffId: maker });
  await codes().whereIn('staffId', db('staff').select('id').whereNotNull('disabledAt')).delete();

  const uninvited = db('members')
    .select(
      'id',
      db.raw("case when contactEmail is null then 'phone' else 'email' end"),
      db.raw('0'),
    )
    .whereNotNull('officeRunAt')
    .whereNull('email')
    .whereNotIn('id', db('invitations').select('memberId'));
  await db.raw(`insert into invitations (memberId, channel, failures) ${uninvited.toQuery()}`);
}
