import { setImmediate as nextTurn } from 'node:timers/promises';
import { NAME_BANDS } from '#shared/domain/names/search/bands.ts';
import { SEARCH_PAGE_SIZE, type SearchSort } from '#shared/profile/search.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { firstInOrder } from '../members/search-index/first-in-order.ts';
import { readVisible } from './cards.ts';
import type { Position } from './cursor.ts';
import type { Filters } from './filters.ts';
import { hiddenFrom, selectFor, type Found } from './select.ts';

const SORT_COLUMNS = { newest: 'approvedAt', recentlyActive: 'activeAt' } as const;

interface Order {
  sort: SearchSort;
  after?: Position;
}

/** The first `limit` of those found, band by band. */
async function firstOf({ index, selection, named }: Found, { sort, after }: Order, limit: number) {
  const by = index.numbers[SORT_COLUMNS[sort]];
  const positions: Position[] = [];
  const bands = named ? NAME_BANDS.length : 1;
  for (let band = after?.band ?? 0; band < bands && positions.length < limit; band++) {
    const rest = selection.clone();
    const inBand = named?.inBand(band);
    if (inBand) rest.keep(inBand.among).keepWhere(inBand.has);
    const last = after?.band === band ? after : undefined;
    // Those who tie with the last one shown come after them if their id is lower.
    if (last) rest.keepWhere((id) => id < last.memberId || by.valueAt(id) < last.at);
    const places = await firstInOrder(rest, {
      by,
      descending: true,
      limit: limit - positions.length,
      past: last && last.at + 1,
    });
    for (const { value, id } of places) positions.push({ band, at: value, memberId: id });
  }
  return positions;
}

/** A page of results after `skip` others, and its last position if more follow. */
export async function findPage(
  scope: Scope,
  viewer: Member,
  filters: Filters,
  order: Order,
  skip: number,
) {
  const found = await selectFor(scope, viewer, filters);
  const { selection } = found;
  // Most pages have no one who is hidden, and reading the cards tells. But the skipped are not read.
  if (skip > 0) selection.dropEach(await hiddenFrom(scope, viewer));

  for (;;) {
    const positions = (await firstOf(found, order, skip + SEARCH_PAGE_SIZE + 1)).slice(skip);
    const wanted = positions.map(({ memberId }) => memberId);
    const shown = await readVisible(scope, viewer, wanted);
    if (shown.length === wanted.length) {
      const last = shown.length > SEARCH_PAGE_SIZE ? positions[SEARCH_PAGE_SIZE - 1] : undefined;
      return { shown: shown.slice(0, SEARCH_PAGE_SIZE), last };
    }
    selection.dropEach(wanted.filter((id) => !shown.some(({ member }) => member.id === id)));
    selection.dropEach(await hiddenFrom(scope, viewer));
  }
}

/** The ids of the newest `limit` matches who were approved after an instant. */
export async function findNewest(
  scope: Scope,
  viewer: Member,
  filters: Filters,
  { limit, approvedAfter = -1 }: { limit: number; approvedAfter?: number },
): Promise<number[]> {
  // Hints and saved searches run dozens of these in a row, and SQLite's queries give no one a turn.
  await nextTurn();
  const found = await selectFor(scope, viewer, filters);
  found.selection.dropEach(await hiddenFrom(scope, viewer));
  found.selection.keepInRange(found.index.numbers.approvedAt, { min: approvedAfter + 1 });
  return (await firstOf(found, { sort: 'newest' }, limit)).map(({ memberId }) => memberId);
}
