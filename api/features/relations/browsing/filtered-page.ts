import type { Knex } from 'knex';
import { cutPage, readPosition, whereOlder, type Position } from './position.ts';

const ROWS_AT_ONCE = 200;
const USUAL_PAGE_SIZE = 20;

interface List<Row, Item> {
  rows: () => Knex.QueryBuilder;
  /** The column that breaks ties of `createdAt`. */
  idColumn: keyof Row & string;
  /** Leaves out the rows that the reader may not see, and keeps the order. */
  shown: (rows: Row[]) => Promise<Item[]>;
}

/** Reads a list newest first, a part at a time, until `limit` of its rows are shown. */
export async function readShownRows<Row extends { createdAt: number }, Item>(
  { rows, idColumn, shown }: List<Row, Item>,
  { limit, after }: { limit: number; after?: Position },
): Promise<Item[]> {
  const items: Item[] = [];
  do {
    const query = rows().orderBy('createdAt', 'desc').orderBy(idColumn, 'desc');
    if (after) whereOlder(query, idColumn, after);
    const part = (await query.limit(ROWS_AT_ONCE)) as Row[];
    items.push(...(await shown(part)));
    const last = part[ROWS_AT_ONCE - 1];
    after = last && { createdAt: last.createdAt, id: Number(last[idColumn]) };
  } while (after && items.length < limit);
  return items.slice(0, limit);
}

interface Paging {
  cursor?: string | null;
  pageSize?: number | null;
}

/** One page of it. The cursor names a row that was shown, never a hidden one. */
export async function filteredPage<Row extends { createdAt: number }, Item extends Position>(
  list: List<Row, Item>,
  { cursor, pageSize }: Paging,
) {
  const size = pageSize ?? USUAL_PAGE_SIZE;
  const after = cursor ? readPosition(cursor, 'cursor') : undefined;
  return cutPage(await readShownRows(list, { limit: size + 1, after }), size, (item) => item);
}

/** For a call that gives the whole list unless it is asked for a page. */
export const wholeUnlessPaged = (paging: Paging): Paging =>
  paging.cursor || paging.pageSize ? paging : { pageSize: Infinity };
