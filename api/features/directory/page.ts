import type { Knex } from 'knex';
import { LIST_STATUSES, type ListQuery } from '#shared/contracts/calls/directory.ts';
import { pageOf, type Paging } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { countMembers } from './count.ts';
import { filteredMembers, indexedMembers, membersAmong, orderOf, sorted } from './queries.ts';
import { countLoneWord } from './search-box.ts';

// Each sort has an index that starts with the status. Left to choose, either engine may walk one
// from end to end for a rare match, or sort a million rows for a common one. The number of matches
// tells us which plan is faster.

/** Scan this many times the expected index entries, so that one scan usually fills a page. */
const MARGIN = 3;
const MOST_LOOKED_THROUGH = 10_000;

interface Slice {
  offset: number;
  limit: number;
}

/** The filters that can be tested from the sort's index alone. */
function settledByIndex(query: ListQuery): ListQuery {
  const { status, joinedFrom, joinedTo, submittedFrom, submittedTo, gender, city, state } = query;
  const { sort, order } = orderOf(query);
  return {
    status,
    sort,
    order,
    ...(sort === 'joinedAt' && { joinedFrom, joinedTo, ...(city ? { city } : { state }) }),
    ...(sort === 'submittedAt' && { submittedFrom, submittedTo }),
    ...(sort === 'gender' && { gender }),
    ...(sort === 'city' && { city }),
  };
}

const idsIn = async (rows: Knex.QueryBuilder, query: ListQuery, { offset, limit }: Slice) =>
  (await sorted(rows, query).offset(offset).limit(limit).pluck('id')) as number[];

/** Reads no member's row. With no status given, it merges the first of each. */
function readIndex(scope: Scope, query: ListQuery, slice: Slice): Promise<number[]> {
  const { db } = scope;
  const { column } = orderOf(query);
  if (query.status || (column === 'joinedAt' && !query.city && !query.state)) {
    return idsIn(filteredMembers(scope, query), query, slice);
  }
  const firsts = LIST_STATUSES.map((status) => {
    const first = sorted(filteredMembers(scope, { ...query, status }).select('id', column), query);
    return db.from(first.limit(slice.offset + slice.limit).as('first'));
  });
  return idsIn(db.from(db.unionAll(firsts).as('firsts')), query, slice);
}

/** To be sorted once all are found. The limit keeps the engine from merging the two steps. */
function allMatches(scope: Scope, query: ListQuery): Knex.QueryBuilder {
  const matches = indexedMembers(scope, query).select('id', orderOf(query).column);
  return scope.db.from(matches.limit(2 ** 31).as('matches'));
}

const hasOnly = (query: ListQuery, names: string[]) =>
  Object.entries(query).every(([name, value]) => value == null || names.includes(name));

async function idsOnPage(scope: Scope, query: ListQuery, slice: Slice, total: number) {
  const settled = settledByIndex(query);
  if (hasOnly(query, Object.keys(settled))) return readIndex(scope, settled, slice);

  const end = slice.offset + slice.limit;
  const reach = Math.ceil((MARGIN * end * (await countMembers(scope, settled))) / total);
  if (reach <= Math.min(total, MOST_LOOKED_THROUGH)) {
    const first = await readIndex(scope, settled, { offset: 0, limit: reach });
    const matching = new Set((await membersAmong(scope, query, first).pluck('id')) as number[]);
    const ids = first.filter((id) => matching.has(id));
    if (ids.length >= end) return ids.slice(slice.offset, end);
  }
  return idsIn(allMatches(scope, query), query, slice);
}

/** Counting a search means finding every match, so the same pass gives the page. */
async function searchPage(scope: Scope, query: ListQuery, { offset, limit }: Slice) {
  const counted = allMatches(scope, query).select('id', scope.db.raw('count(*) over () as total'));
  const page = sorted(counted, query).offset(offset).limit(limit);
  const rows = (await page) as { id: number; total: number }[];
  const total = rows[0]?.total ?? (offset > 0 ? await countMembers(scope, query) : 0);
  return { total, ids: rows.map(({ id }) => id) };
}

/** `undefined` for a search that has to be run to be counted. */
function quickTotal(scope: Scope, query: ListQuery) {
  if (!query.fullName) return countMembers(scope, query);
  const isUnfiltered = hasOnly(query, ['fullName', 'sort', 'order']);
  return isUnfiltered ? countLoneWord(scope, query.fullName) : undefined;
}

export async function pageOfMembers(scope: Scope, input: ListQuery & Paging) {
  const { page: _page, pageSize: _pageSize, ...query } = input;
  const [page, limit] = pageOf(input);
  const slice = { offset: page * limit, limit };
  const total = await quickTotal(scope, query);
  if (total === undefined) return searchPage(scope, query, slice);
  return { total, ids: slice.offset < total ? await idsOnPage(scope, query, slice, total) : [] };
}
