import { MOST_LISTED_TODAY, TODAY_PAGE_SIZE, type TodayList } from '#shared/domain/follow-ups.ts';
import { countRows } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { Staff, takesMoney } from '../access/models.ts';
import { FOLLOW_UP_KEY, NO_ONE, type FollowUp } from '../follow-ups/model.ts';
import { notYetRung } from './not-yet-rung.ts';
import { dueFollowUps } from './open-follow-ups.ts';
import { presentToRing } from './present.ts';

const FROM_INDEX = { renewals: 'renewal', stuck: 'stuck' } as const;
const isFromIndex = (list: TodayList): list is keyof typeof FROM_INDEX => list in FROM_INDEX;

/** Ringing about fees and forms is not a reviewer's work, unless they take money too. */
export const isWorkOf = (staff: Staff, list: TodayList) =>
  !isFromIndex(list) || staff.role !== 'reviewer' || takesMoney(staff);

function dueIn(scope: Scope, staff: Staff, list: TodayList) {
  if (list === 'interests') return dueFollowUps(scope).where({ reason: 'interest' });
  const due = dueFollowUps(scope).whereNot({ reason: 'interest' });
  if (list === 'everyone') return due;
  const others = Staff.knexTable(scope.db)
    .select('id')
    .whereNull('disabledAt')
    .whereNot({ id: staff.id });
  return due.where((either) => void either.whereNull('staffId').orWhereNotIn('staffId', others));
}

export async function countOf(scope: Scope, staff: Staff, list: TodayList): Promise<number> {
  if (isFromIndex(list)) {
    return Math.min((await notYetRung(scope, FROM_INDEX[list], 0)).total, MOST_LISTED_TODAY);
  }
  const first = dueIn(scope, staff, list).select('memberId').limit(MOST_LISTED_TODAY);
  return countRows(scope.db.from(first.as('due')));
}

async function sliceOf(scope: Scope, staff: Staff, list: TodayList, offset: number) {
  if (isFromIndex(list)) {
    const reason = FROM_INDEX[list];
    const { ids } = await notYetRung(scope, reason, offset + TODAY_PAGE_SIZE);
    const unplanned = { reason, aboutId: NO_ONE, dueOn: null, staffId: null, note: null };
    return ids.slice(offset).map((memberId) => ({ memberId, ...unplanned }));
  }
  return (await dueIn(scope, staff, list)
    .orderBy(['dueOn', 'createdAt', ...FOLLOW_UP_KEY])
    .offset(offset)
    .limit(TODAY_PAGE_SIZE)) as FollowUp[];
}

export async function pageOfList(scope: Scope, staff: Staff, list: TodayList, page: number) {
  const offset = page * TODAY_PAGE_SIZE;
  const total = await countOf(scope, staff, list);
  const rows = offset < total ? await sliceOf(scope, staff, list, offset) : [];
  return { rows: await presentToRing(scope, rows), total };
}
