import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import type { Scope } from '#api/platform/services.ts';
import { firstInOrder } from '../members/search-index/first-in-order.ts';
import type { SearchIndex } from '../members/search-index/search-index.ts';
import type { SortKey } from '../members/search-index/sort-key.ts';
import { selectMembers } from './queries.ts';

type SortKeys = Record<NonNullable<ListQuery['sort']>, SortKey<number | string>>;

const sortKeysOf = ({ numbers, textOrders }: SearchIndex): SortKeys => ({
  joinedAt: numbers.joinedAt,
  submittedAt: numbers.submittedAt,
  paidUntil: numbers.paidUntil,
  dateOfBirth: numbers.birthDay,
  income: numbers.incomeMin,
  height: numbers.height,
  ...textOrders,
});

/** A list's total, and the ids of `limit` of its members after the first `offset`, in its order. */
export async function sliceOfList(scope: Scope, query: ListQuery, offset = 0, limit = Infinity) {
  const { index, selection } = await selectMembers(scope, query);
  const total = selection.all().size();
  const end = Math.min(offset + limit, total);
  if (offset >= end) return { total, ids: [] };

  const sort = query.sort ?? (query.status === 'PENDING' ? 'submittedAt' : 'joinedAt');
  const descending = (query.order ?? (sort === 'joinedAt' ? 'desc' : 'asc')) === 'desc';
  const by = sortKeysOf(index)[sort];
  // The last pages are found from the far end, so that they are as quick as the first.
  const places =
    end <= total - offset
      ? (await firstInOrder(selection, { by, descending, limit: end })).slice(offset)
      : (await firstInOrder(selection, { by, descending: !descending, limit: total - offset }))
          .slice(total - end)
          .reverse();
  return { total, ids: places.map(({ id }) => id) };
}
