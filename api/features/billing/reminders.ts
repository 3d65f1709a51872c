import { DAY, dayInIndia, HOUR } from '#shared/domain/calendar.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { Member } from '../members/model.ts';
import { lockMemberIfAny } from '../members/store.ts';
import { tell, unacceptedInvitation } from '../notifications/tell.ts';

const BATCH = 200;

/** Each is due from so many days before the end until the next one is, so none comes stale. */
const NOTICES = [
  { daysBefore: 30, untilDaysBefore: 7, kind: 'renewalDue' },
  { daysBefore: 7, untilDaysBefore: 0, kind: 'renewalDue' },
  { daysBefore: 0, untilDaysBefore: -7, kind: 'membershipEnded' },
] as const;
type Notice = (typeof NOTICES)[number];

/** The last notice that a member was sent, and the end that it was about. */
interface LastNotice {
  memberId: number;
  paidUntil: number;
  daysBefore: number;
}

export const LastNotice: Table<LastNotice> = defineTable('renewal_notices', {
  key: ['memberId'],
  cascade: ['memberId'],
  noDownload: 'A timer or a counter',
});

const noteNotice = (tx: Tx, notice: LastNotice) =>
  LastNotice.query(tx.db).insert(notice).onConflict('memberId').merge();

/** For a membership that was ended on purpose: no letter asks them to renew. */
export async function skipNotices(tx: Tx, memberId: number, paidUntil: number): Promise<void> {
  await noteNotice(tx, { memberId, paidUntil, daysBefore: 0 });
}

const owed = (scope: Scope, { daysBefore, untilDaysBefore }: Notice) =>
  Member.query(scope.db)
    .select('id', 'paidUntil')
    .where('paidUntil', '>', scope.now() + untilDaysBefore * DAY)
    .where('paidUntil', '<=', scope.now() + daysBefore * DAY)
    .where({ suspendedAt: null, marriedAt: null })
    .whereNotExists(
      LastNotice.query(scope.db)
        .where('memberId', scope.db.ref('members.id'))
        .where('renewal_notices.paidUntil', scope.db.ref('members.paidUntil'))
        .where('daysBefore', '<=', daysBefore),
    )
    .whereNotExists(unacceptedInvitation(scope));

async function send(tx: Tx, id: number, notice: Notice) {
  const member = await lockMemberIfAny(tx, { id });
  if (!member?.paidUntil || !(await owed(tx, notice).findById(id))) return;
  const { paidUntil } = member;
  await noteNotice(tx, { memberId: id, paidUntil, daysBefore: notice.daysBefore });
  await tell(tx, member, { kind: notice.kind, detail: dayInIndia(paidUntil) });
}

/** Whoever has been told drops out of the query, which reads indexes alone. */
export const remindOfRenewal = defineBatchedRoutine(
  'members.remindOfRenewal',
  HOUR,
  async (app) => {
    for (const notice of NOTICES) {
      const batch = await owed(app, notice).orderBy('paidUntil').limit(BATCH);
      for (const { id } of batch) await transact(app, (tx) => send(tx, id, notice));
      if (batch.length === BATCH) return true;
    }
    return false;
  },
);
