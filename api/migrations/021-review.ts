import type { Knex } from 'knex';
import { addColumns } from '#api/platform/db/add-columns.ts';
import { setIndexes } from '#api/platform/db/set-indexes.ts';

/** Changes that wait for review, approvals held for their minute, and photos that staff removed. */
export async function up(db: Knex): Promise<void> {
  await addColumns(db, 'members', {
    waitingChanges: (table, name) => table.text(name),
    changeRejection: (table, name) => table.text(name),
    shownMobileNumber: (table, name) => table.string(name, 20),
    approvalHeldAt: (table, name) => table.bigInteger(name),
    managedByRelative: (table, name) => table.smallint(name).notNullable().defaultTo(0),
  });
  // Typed text cannot match these, because its quotes are escaped.
  await db('members')
    .where('details', 'like', '%"managedBy":"%')
    .where('details', 'not like', '%"managedBy":"self"%')
    .update({ managedByRelative: 1 });
  await setIndexes(db, 'members', { members_of_relatives: ['managedByRelative', 'status'] });

  await addColumns(db, 'review_undos', {
    clientId: (table, name) => table.string(name, 200),
    consentId: (table, name) => table.integer(name).unsigned(),
    deferred: (table, name) => table.text(name),
  });

  await addColumns(db, 'files', { removedAt: (table, name) => table.bigInteger(name) });
}
