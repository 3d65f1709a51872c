import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { dropOldPages } from '#api/platform/db/drop-old-pages.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Scope } from '#api/platform/services.ts';
import { DeletedMember } from '#api/features/members/deleted.ts';
import { heldMemberIds } from '#api/features/members/legal-holds.ts';
import { lockMemberIfAny } from '#api/features/members/store.ts';
import { deleteMember } from './delete-member.ts';
import { purge, purgeUnownedRows } from './purge.ts';
import { unpaidAccounts } from './unpaid-accounts.ts';

// Each batch takes its rows out of the query that found them, so neither routine needs a cursor.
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
  const due = await DeletedMember.query(app.db)
    .where('deletedAt', '<=', app.now() - app.config.keepDeletedDays * DAY)
    .whereNotIn('memberId', heldMemberIds(app))
    .limit(BATCH)
    .pluck('memberId');
  for (const memberId of due) await transact(app, (tx) => purge(tx, memberId));
  if (due.length === BATCH) return true;
  await purgeUnownedRows(app);
  await dropOldPages(app.db);
  return false;
});
