import type { QueryBuilder } from 'objection';
import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import { latinDigits } from '#shared/domain/input/clean.ts';
import { parseMobile } from '#shared/domain/input/mobile.ts';
import { parseProfileNumber } from '#shared/domain/input/profile-number.ts';
import { countRows, whereInPeriod, whereStartsWith } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { cityKey } from '../members/derived-columns.ts';
import { Member } from '../members/model.ts';
import { membersWithWord, searchWords } from '../members/name-terms.ts';
import { stageIndex } from '../members/standing.ts';

type Members = QueryBuilder<Member>;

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

/** The lists, the export and the dashboard all count through this, so they agree. */
export function filteredMembers(scope: Scope, query: ListQuery): Members {
  const { status, fullName, gender, state, city, stage, reached, suspended } = query;
  const members = Member.query(scope.db);
  if (status) members.where({ status: status === 'INCOMPLETE' ? null : status });
  if (fullName) whereFoundBy(scope, members, fullName);
  if (gender) members.where('gender', gender);
  if (state) members.where('state', state);
  if (city) members.where('cityKey', cityKey(city));
  if (stage) members.where('stage', stageIndex(stage));
  if (reached) members.where('stage', '>=', stageIndex(reached));
  if (suspended === true) members.whereNotNull('suspendedAt');
  if (suspended === false) members.whereNull('suspendedAt');
  whereInPeriod(members, 'joinedAt', { from: query.joinedFrom, to: query.joinedTo });
  whereInPeriod(members, 'submittedAt', { from: query.submittedFrom, to: query.submittedTo });
  return members;
}

export function sortedMembers(scope: Scope, query: ListQuery): Members {
  const sort = query.sort ?? (query.status === 'PENDING' ? 'submittedAt' : 'joinedAt');
  const order = query.order ?? (sort === 'joinedAt' ? 'desc' : 'asc');
  return filteredMembers(scope, query).orderBy(SORT_COLUMNS[sort], order).orderBy('id', order);
}

export async function countMembers(scope: Scope, query: ListQuery): Promise<number> {
  return countRows(filteredMembers(scope, query).toKnexQuery().clearSelect());
}
