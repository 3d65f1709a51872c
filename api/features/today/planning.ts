import type { Input } from '#shared/contracts/table.ts';
import { addYears, dayInIndia } from '#shared/domain/calendar.ts';
import { MOST_ASSIGNED } from '#shared/domain/follow-ups.ts';
import { transact } from '#api/platform/db/transact.ts';
import { found, invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { Staff } from '../access/models.ts';
import { selectedIds } from '../directory/selection.ts';
import { FOLLOW_UP_KEY, FollowUp, NO_ONE } from '../follow-ups/model.ts';
import { Member } from '../members/model.ts';

export function requireComingDay({ now }: Scope, field: string, day: string): void {
  if (day >= dayInIndia(now()) && day <= dayInIndia(addYears(now(), 1))) return;
  throw invalidField(field, (t) => t('api-errors:notAComingDay'));
}

export async function idOfColleague({ db }: Scope, publicId: string): Promise<number> {
  const { id, disabledAt } = found(await Staff.query(db).findOne({ publicId }));
  if (disabledAt !== null) throw invalidField('staffId', (t) => t('api-errors:colleagueHasLeft'));
  return id;
}

/** A call that was already planned passes to the colleague, and keeps its note unless given one. */
export async function assignCalls(scope: Scope, input: Input<'/admin/users/assign'>) {
  const staffId = await idOfColleague(scope, input.staffId);
  const dueOn = input.dueOn ?? dayInIndia(scope.now());
  requireComingDay(scope, 'dueOn', dueOn);
  const ids = await selectedIds(scope, input);
  if (ids.length > MOST_ASSIGNED) {
    throw invalidField('filters', (t) => t('api-errors:tooManySelected', { most: MOST_ASSIGNED }));
  }
  const plan = { staffId, dueOn, ...(input.note && { note: input.note }) };
  return transact(scope, async (tx) => {
    const living = Member.query(tx.db).whereIn('id', ids).orderBy('id').forUpdate();
    const call = { reason: 'call', aboutId: NO_ONE, createdAt: tx.now(), ...plan } as const;
    const rows = (await living.pluck('id')).map((memberId) => ({ memberId, ...call }));
    if (rows.length > 0) {
      await FollowUp.knexTable(tx.db).insert(rows).onConflict(FOLLOW_UP_KEY).merge(plan);
    }
    return { assigned: rows.length };
  });
}
