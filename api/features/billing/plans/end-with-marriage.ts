import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { LAST_REAL_END } from '#shared/domain/plans.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { Member } from '#api/features/members/model.ts';
import { changeMember, lockMemberIfAny } from '#api/features/members/store.ts';

const BATCH = 200;

/** Time to take back a mistaken mark, or a broken engagement. */
const GRACE = 30 * DAY;

const married = ({ db, now }: Scope) =>
  Member.query(db)
    .select('id')
    .where('paidUntil', '>', LAST_REAL_END)
    .where('marriedAt', '<=', now() - GRACE);

async function end(tx: Tx, id: number) {
  const member = await lockMemberIfAny(tx, { id });
  if (!member || !(await married(tx).findById(id))) return;
  await changeMember(tx, member, { paidUntil: tx.now() });
  await recordEvent(tx, 'system', 'endedByMarriage', member);
}

/** Ends the "until marriage" memberships of those who have married. */
export const endWithMarriage = defineBatchedRoutine(
  'members.endWithMarriage',
  HOUR,
  async (app) => {
    const batch = await married(app).limit(BATCH);
    for (const { id } of batch) await transact(app, (tx) => end(tx, id));
    return batch.length === BATCH;
  },
);
