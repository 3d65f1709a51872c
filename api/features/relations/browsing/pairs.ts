import type { Knex } from 'knex';
import type { AnyQueryBuilder, OrderByDescriptor } from 'objection';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Someone } from '#api/features/members/model.ts';

/** Member `byId` did something about member `memberId`. */
export interface Pair {
  byId: number;
  memberId: number;
  createdAt: number;
}

export const PAIR: (keyof Pair)[] = ['byId', 'memberId'];

/** For the download: the rows that have `member` at one end, with the other as a profile number. */
export async function listPairs(
  rows: Knex.QueryBuilder,
  member: Someone,
  end: 'byId' | 'memberId' = 'byId',
) {
  const pairs = (await rows.where(end, member.id).orderBy('createdAt')) as Pair[];
  return pairs.map((pair) => ({
    profileNumber: profileNumber(end === 'byId' ? pair.memberId : pair.byId),
    at: isoInstant(pair.createdAt),
  }));
}

export const pairOf = (by: Someone, about: Someone) => ({
  byId: by.id,
  memberId: about.id,
});

/** A condition for the rows of two members about each other. */
export const eitherWay = (one: Someone, other: Someone) => (rows: AnyQueryBuilder) =>
  void rows.where(pairOf(one, other)).orWhere(pairOf(other, one));

export const NEWEST_FIRST = [
  { column: 'createdAt', order: 'desc' },
  { column: 'byId', order: 'desc' },
  { column: 'memberId', order: 'desc' },
] satisfies OrderByDescriptor[];
