import { DAY, dayInIndia, HOUR } from '#shared/domain/calendar.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { mayPay } from '../members/eligibility.ts';
import { Member } from '../members/model.ts';
import { lockMemberIfAny } from '../members/store.ts';
import { tell, unacceptedInvitation } from '../notifications/tell.ts';

const BATCH = 200;

/** Each is sent between `daysBefore` the expiry and when the next one is due, never later. */
const REMINDERS = [
  { daysBefore: 30, untilDaysBefore: 7, kind: 'renewalDue' },
  { daysBefore: 7, untilDaysBefore: 0, kind: 'renewalDue' },
  { daysBefore: 0, untilDaysBefore: -7, kind: 'membershipEnded' },
] as const;
type Reminder = (typeof REMINDERS)[number];

/** The last reminder that a member was sent, and the expiry that it was about. */
interface LastReminder {
  memberId: number;
  paidUntil: number;
  daysBefore: number;
}

export const LastReminder: Table<LastReminder> = defineTable('renewal_notices', {
  key: ['memberId'],
  cascade: ['memberId'],
  noDownload: 'A timer or a counter',
  movedByMerge: ['memberId'],
});

const recordReminder = (tx: Tx, reminder: LastReminder) =>
  LastReminder.query(tx.db).insert(reminder).onConflict('memberId').merge();

/** For a membership that was ended on purpose: no letter asks them to renew. */
export const skipReminders = (tx: Tx, memberId: number, paidUntil: number) =>
  recordReminder(tx, { memberId, paidUntil, daysBefore: 0 });

const dueForReminder = (scope: Scope, { daysBefore, untilDaysBefore }: Reminder) =>
  Member.query(scope.db)
    .select('id', 'paidUntil')
    .where('paidUntil', '>', scope.now() + untilDaysBefore * DAY)
    .where('paidUntil', '<=', scope.now() + daysBefore * DAY)
    .where({ suspendedAt: null, marriedAt: null })
    .whereNotExists(
      LastReminder.query(scope.db)
        .where('memberId', scope.db.ref('members.id'))
        .where('renewal_notices.paidUntil', scope.db.ref('members.paidUntil'))
        .where('daysBefore', '<=', daysBefore),
    )
    .whereNotExists(unacceptedInvitation(scope));

async function send(tx: Tx, id: number, reminder: Reminder) {
  const member = await lockMemberIfAny(tx, { id });
  if (!member?.paidUntil || !(await dueForReminder(tx, reminder).findById(id))) return;
  const { paidUntil } = member;
  await recordReminder(tx, { memberId: id, paidUntil, daysBefore: reminder.daysBefore });
  // A short plan cannot be renewed as early as the first reminder.
  if (!mayPay(member, tx.now())) return;
  await tell(tx, member, { kind: reminder.kind, detail: dayInIndia(paidUntil) });
}

/** Needs no cursor: a member who has been reminded no longer matches the query. */
export const remindOfRenewal = defineBatchedRoutine(
  'members.remindOfRenewal',
  HOUR,
  async (app) => {
    for (const reminder of REMINDERS) {
      const batch = await dueForReminder(app, reminder).orderBy('paidUntil').limit(BATCH);
      for (const { id } of batch) await transact(app, (tx) => send(tx, id, reminder));
      if (batch.length === BATCH) return true;
    }
    return false;
  },
);
