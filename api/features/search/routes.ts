import { MINUTE } from '#shared/domain/calendar.ts';
import {
  isChosen,
  SEARCH_FILTERS,
  SEARCH_PAGE_SIZE,
  type SearchFilter,
} from '#shared/profile/search.ts';
import type { Limit } from '#api/platform/rate-limit.ts';
import { spendInBlocks } from '#api/platform/rate-limit-blocks.ts';
import type { Routes } from '../access/handlers.ts';
import { presentProfile } from '#api/features/relations/browsing/present.ts';
import { readCursor, writeCursor } from './cursor.ts';
import { findNewest, findPage } from './find.ts';
import { candidates, selectFor } from './select.ts';

const SEARCHES: Limit = { name: 'search', most: 600, per: MINUTE };
const COUNTS: Limit = { name: 'searchCount', most: 600, per: MINUTE };
const HINTS: Limit = { name: 'searchHints', most: 120, per: MINUTE };

export const searchRoutes = {
  async '/user/getProfile'({ app, member, input }) {
    await spendInBlocks(app, SEARCHES, member.id);
    const sort = input.sort ?? 'newest';
    const after = input.cursor ? readCursor(app, sort, input.cursor) : undefined;
    const skip = after ? 0 : (input.page ?? 0) * SEARCH_PAGE_SIZE;
    const { shown, last } = await findPage(app, member, input, { sort, after }, skip);
    return {
      userData: shown.map((each) => presentProfile(app, member, each)),
      count: shown.length,
      hasMore: last !== undefined,
      nextCursor: last ? writeCursor(app, sort, last) : null,
    };
  },

  async '/user/searchCount'({ app, member, input }) {
    await spendInBlocks(app, COUNTS, member.id);
    return { count: (await candidates(app, member, input)).selection.count() };
  },

  async '/user/searchHints'({ app, member, input }) {
    await spendInBlocks(app, HINTS, member.id);
    // Refuses what a search would refuse, even if it is the only filter.
    await selectFor(app, member, input);
    const drop: SearchFilter[] = [];
    for (const filter of SEARCH_FILTERS.filter((name) => isChosen(input[name]))) {
      const found = await findNewest(app, member, { ...input, [filter]: null }, { limit: 1 });
      if (found.length > 0) drop.push(filter);
    }
    return { drop };
  },
} satisfies Routes;
