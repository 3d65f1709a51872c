import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { readStored, writeStored } from '#api/platform/db/stored-settings.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Runnable } from '#api/platform/jobs/job.ts';
import type { Services } from '#api/platform/services.ts';
import { indexDetails } from '../flags/index-details.ts';
import { Member } from '../members/model.ts';
import { startMissingClocks } from '../media/erase-document.ts';

// Small and spaced, so that no request waits long behind one.
const BATCH = 25;
const REST_MS = 250;

/** Visits each member once, for those who were stored by an earlier version or in bulk. */
function walkMembers(
  kind: string,
  cursor: 'indexedMembers',
  visit: (app: Services, ids: number[]) => Promise<'notYet' | void>,
): Runnable {
  return {
    kind,
    routine: true,
    async run(app) {
      const after = Number((await readStored(app.db, cursor)) ?? 0);
      const next = app.db<Member>(Member.tableName).where('id', '>', after);
      const ids = await next.orderBy('id').limit(BATCH).pluck('id');
      if (ids.length === 0) return { againIn: HOUR };
      if ((await visit(app, ids)) === 'notYet') return { againIn: MINUTE };
      await writeStored(app.db, cursor, String(ids.at(-1)));
      return { againIn: ids.length === BATCH ? REST_MS : HOUR };
    },
  };
}

export const catchUpOnMembers = walkMembers('review.catchUp', 'indexedMembers', (app, ids) =>
  transact(app, async (tx) => {
    const members = await Member.query(tx.db).whereIn('id', ids).orderBy('id').forUpdate();
    await indexDetails(tx, ...members);
    await startMissingClocks(tx, members);
  }),
);
