import type { Knex } from 'knex';
import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import { STATUSES } from '#shared/domain/member-state.ts';
import { withoutIndex } from '#api/platform/db/index-hints.ts';
import { whereInPeriod } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { Member } from '#api/features/members/model.ts';
import { cityKey } from '../members/derived-columns.ts';
import { stageIndex } from '../members/eligibility.ts';
import { whereFoundBy } from './search-box.ts';

type Members = Knex.QueryBuilder;

const SORT_COLUMNS: Record<NonNullable<ListQuery['sort']>, string> = {
  joinedAt: 'joinedAt',
  submittedAt: 'submittedAt',
  fullName: 'nameKey',
  dateOfBirth: 'dateOfBirth',
  marriageStatus: 'marriageStatus',
  gender: 'gender',
  education: 'educationKey',
  occupation: 'occupationKey',
  income: 'income',
  height: 'height',
  city: 'cityKey',
};

/** `isLed` if something else, such as a list of ids, picks the rows to test. */
function matching(scope: Scope, query: ListQuery, isLed: boolean): Members {
  const { status, fullName, gender, state, city, stage, reached, suspended, paid } = query;
  const members: Members = Member.knexTable(scope.db);
  function whereIs(name: string, value: string | number | null) {
    const column = isLed ? withoutIndex(scope.db, name) : scope.db.ref(name);
    if (value === null) members.whereRaw('? is null', [column]);
    else members.whereRaw('? = ?', [column, value]);
  }

  if (status) whereIs('status', status === 'INCOMPLETE' ? null : status);
  if (fullName) whereFoundBy(scope, members, fullName);
  if (gender) whereIs('gender', gender);
  if (state) whereIs('state', state);
  if (city) whereIs('cityKey', cityKey(city));
  if (stage) whereIs('stage', stageIndex(stage));
  if (reached) members.where('stage', '>=', stageIndex(reached));
  if (suspended === true) members.whereNotNull('suspendedAt');
  if (suspended === false) members.whereNull('suspendedAt');
  if (paid === true) members.where('paidUntil', '>', scope.now());
  if (paid === false) {
    members.where((any) => void any.whereNull('paidUntil').orWhere('paidUntil', '<=', scope.now()));
  }
  whereInPeriod(members, 'joinedAt', { from: query.joinedFrom, to: query.joinedTo });
  whereInPeriod(members, 'submittedAt', { from: query.submittedFrom, to: query.submittedTo });
  return members;
}

/** No one can approve a member whose fee has run out or gone back, so they are not pending. */
export const withListDefaults = <Query extends ListQuery>(query: Query): Query =>
  query.status === 'PENDING' ? { ...query, paid: query.paid ?? true } : query;

/** What a list's filters mean. A test checks the faster queries against this one. */
export const filteredMembers = (scope: Scope, query: ListQuery): Members =>
  matching(scope, query, Boolean(query.fullName));

export const membersAmong = (scope: Scope, query: ListQuery, ids: number[]): Members =>
  matching(scope, query, true).whereIn('id', ids);

/** The same members. Listing every status lets the engine use the indexes that start with it. */
export function indexedMembers(scope: Scope, query: ListQuery): Members {
  const members = filteredMembers(scope, query);
  if (query.status || query.fullName || query.state || query.city) return members;
  return members.where((any) => void any.whereNull('status').orWhereIn('status', STATUSES));
}

export function orderOf(query: ListQuery) {
  const sort = query.sort ?? (query.status === 'PENDING' ? 'submittedAt' : 'joinedAt');
  const order = query.order ?? (sort === 'joinedAt' ? 'desc' : 'asc');
  return { sort, order, column: SORT_COLUMNS[sort] };
}

export function sorted(rows: Members, query: ListQuery): Members {
  const { column, order } = orderOf(query);
  return rows.orderBy(column, order).orderBy('id', order);
}
