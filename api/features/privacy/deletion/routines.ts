import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { dropOldPages } from '#api/platform/db/drop-old-pages.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { DeletedMember } from '#api/features/members/deleted.ts';
import { heldMemberIds } from '#api/features/members/legal-holds.ts';
import { forEachDue, lockMemberIfAny } from '#api/features/members/store.ts';
import { Trace } from '#api/features/review/flags/tables.ts';
import { leaveTraces } from '#api/features/review/flags/traces.ts';
import { deleteMember } from './delete-member.ts';
import { keepForOthers } from './kept-for-others.ts';
import { purge, purgeUnownedRows } from './purge.ts';
import { lockSealed, unseal } from './sealed-record.ts';
import { unpaidAccounts } from './unpaid-accounts.ts';

// Each batch takes its rows out of the query that found them, so no routine needs a cursor.
const BATCH = 200;

const abandonedAccounts = (scope: Scope) =>
  unpaidAccounts(scope)
    .select('id')
    .where('joinedAt', '<=', scope.now() - scope.config.keepUnpaidDays * DAY);

export const removeUnpaid = defineBatchedRoutine('members.removeUnpaid', HOUR, async (app) => {
  const due = await abandonedAccounts(app).limit(BATCH);
  for (const { id } of due) {
    await transact(app, async (tx) => {
      const member = await lockMemberIfAny(tx, { id });
      const stillAbandoned = await abandonedAccounts(tx).findById(id);
      if (!member || !stillAbandoned) return;
      await deleteMember(tx, 'system', member, { letter: 'removedUnpaid' });
    });
  }
  return due.length === BATCH;
});

export const purgeDeleted = defineBatchedRoutine('members.purgeDeleted', HOUR, async (app) => {
  const due = DeletedMember.query(app.db)
    .where('deletedAt', '<=', app.now() - app.config.keepDeletedDays * DAY)
    .whereNotIn('memberId', heldMemberIds(app));
  if (await forEachDue(app, due, purge)) return true;
  await purgeUnownedRows(app);
  await dropOldPages(app.db);
  return false;
});

const CAUGHT_UP_AT_ONCE = 50;

async function catchUpOn(tx: Tx, memberId: number) {
  const row = await lockSealed(tx, memberId);
  if (row?.publicId !== null) return;
  await DeletedMember.query(tx.db).where({ memberId }).patch({ publicId: newPublicId() });
  await keepForOthers(tx, memberId, row.deletedAt);
  await Trace.query(tx.db).where({ memberId }).delete();
  await leaveTraces(tx, { ...unseal(tx, row).kept, id: memberId });
}

/**
 * For accounts that an earlier version deleted. Their messages and the blocks against them are
 * gone, but the sealed record says who they were, and the log whose contact details they opened.
 */
export const catchUpOnDeleted = defineBatchedRoutine('members.catchUpOnDeleted', HOUR, (app) => {
  const due = DeletedMember.query(app.db).whereNull('publicId').orderBy('memberId');
  return forEachDue(app, due, catchUpOn, CAUGHT_UP_AT_ONCE);
});
