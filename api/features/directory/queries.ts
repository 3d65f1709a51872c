import type { Knex } from 'knex';
import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import { latinDigits } from '#shared/domain/input/clean.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import { parseProfileNumber } from '#shared/domain/input/profile-number.ts';
import { STATUSES } from '#shared/domain/member-state.ts';
import { notFirst } from '#api/platform/db/index-hints.ts';
import { whereInPeriod, whereStartsWith } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { cityKey } from '../members/derived-columns.ts';
import { membersWithWord, searchWords } from '../members/name-terms.ts';
import { stageIndex } from '../members/standing.ts';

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

/** One box for whatever a caller gives: the kind is told from the shape. */
function whereFoundBy({ db }: Scope, members: Members, typed: string): void {
  if (typed.includes('@')) return whereStartsWith(members, 'email', typed.toLowerCase());
  const mobile = parseMobile(typed);
  if (mobile.ok) return void members.where({ mobileNumber: mobile.value });

  const memberId = parseProfileNumber(typed);
  const digits = latinDigits(typed).replaceAll(' ', '');
  if (/^\d+$/.test(digits)) {
    return void members.where((either) => {
      whereStartsWith(either, 'mobileNumber', digits);
      if (memberId.ok) either.orWhere({ id: memberId.value });
    });
  }
  if (memberId.ok) return void members.where({ id: memberId.value });

  const words = searchWords(typed);
  if (words.length === 0) members.whereIn('id', []);
  for (const word of words) members.whereIn('id', membersWithWord(db, word, 'sound'));
}

/** `isLed` if something else, such as a list of ids, picks the rows to test. */
function matching(scope: Scope, query: ListQuery, isLed: boolean): Members {
  const { status, fullName, gender, state, city, stage, reached, suspended } = query;
  const members: Members = scope.db('members');
  const column = (name: string) => (isLed ? notFirst(scope.db, name) : scope.db.ref(name));

  if (status === 'INCOMPLETE') members.whereRaw('? is null', [column('status')]);
  else if (status) members.where(column('status'), status);
  if (fullName) whereFoundBy(scope, members, fullName);
  if (gender) members.where('gender', gender);
  if (state) members.where(column('state'), state);
  if (city) members.where(column('cityKey'), cityKey(city));
  if (stage) members.where(column('stage'), stageIndex(stage));
  if (reached) members.where('stage', '>=', stageIndex(reached));
  if (suspended === true) members.whereNotNull('suspendedAt');
  if (suspended === false) members.whereNull('suspendedAt');
  whereInPeriod(members, 'joinedAt', { from: query.joinedFrom, to: query.joinedTo });
  whereInPeriod(members, 'submittedAt', { from: query.submittedFrom, to: query.submittedTo });
  return members;
}

/** What a list's filters mean. The tallies in `count.ts` are held to it by a test. */
export const filteredMembers = (scope: Scope, query: ListQuery): Members =>
  matching(scope, query, Boolean(query.fullName));

export const membersAmong = (scope: Scope, query: ListQuery, ids: number[]): Members =>
  matching(scope, query, true).whereIn('id', ids);

/** The same members. Naming every status opens the indexes that start with it. */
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
