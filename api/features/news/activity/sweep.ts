import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { NEWS_DAYS } from '#shared/domain/staying-in-touch.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Scope } from '#api/platform/services.ts';
import { NotificationRow } from '#api/features/notifications/store.ts';
import { Visit } from '#api/features/relations/browsing/models.ts';

const ROWS_AT_ONCE = 2000;

/** Deletes about a batch of the oldest rows. Returns whether more may be due. */
async function deleteOldest(scope: Scope, table: AnyTable) {
  const due = () =>
    table.knexTable(scope.db).where('createdAt', '<=', scope.now() - NEWS_DAYS * DAY);
  const [last] = (await due()
    .orderBy('createdAt')
    .offset(ROWS_AT_ONCE)
    .limit(1)
    .pluck('createdAt')) as number[];
  await (last === undefined ? due() : due().where('createdAt', '<=', last)).delete();
  return last !== undefined;
}

export const sweepActivity = defineBatchedRoutine('activity.sweep', HOUR, async (app) => {
  const more = [await deleteOldest(app, NotificationRow), await deleteOldest(app, Visit)];
  return more.includes(true);
});
