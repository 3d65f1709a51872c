import { MINUTE } from '#shared/domain/calendar.ts';
import { SEARCH_FILTERS, SEARCH_PAGE_SIZE, type SearchFilter } from '#shared/profile/search.ts';
import type { Limit } from '#api/platform/rate-limit.ts';
import { spendInBlocks } from '#api/platform/rate-limit-blocks.ts';
import type { Routes } from '../access/handlers.ts';
import { presentProfile } from '#api/features/relations/browsing/present.ts';
import { readShown } from '#api/features/relations/browsing/shown-member.ts';
import { readCursor, writeCursor } from './cursor.ts';
import { checkFilters } from './filters.ts';
import { findMatches } from './queries.ts';

const SEARCHES: Limit = { name: 'search', most: 600, per: MINUTE };
const HINTS: Limit = { name: 'searchHints', most: 120, per: MINUTE };

export const searchRoutes = {
  async '/user/getProfile'({ app, member, input }) {
    await spendInBlocks(app, SEARCHES, member.id);
    checkFilters(app, member, input);
    const sort = input.sort ?? 'newest';
    const after = input.cursor ? readCursor(app, sort, input.cursor) : undefined;
    const start = after ? 0 : (input.page ?? 0) * SEARCH_PAGE_SIZE;
    const end = start + SEARCH_PAGE_SIZE;
    const search = { filters: input, sort, after, limit: end + 1 };

    const matches = await findMatches(app, member, search);
    const page = matches.slice(start, end);
    const shown = await readShown(
      app,
      member,
      page.map(({ memberId }) => memberId),
    );
    const userData = shown.map((each) => presentProfile(app, member, each));
    const last = matches.length > end ? page.at(-1) : undefined;
    return {
      userData,
      count: userData.length,
      hasMore: last !== undefined,
      nextCursor: last ? writeCursor(app, sort, last) : null,
    };
  },

  async '/user/searchHints'({ app, member, input }) {
    await spendInBlocks(app, HINTS, member.id);
    checkFilters(app, member, input);
    const drop: SearchFilter[] = [];
    for (const filter of SEARCH_FILTERS.filter((name) => input[name])) {
      const matches = await findMatches(app, member, {
        filters: { ...input, [filter]: null },
        limit: 1,
      });
      if (matches.length > 0) drop.push(filter);
    }
    return { drop };
  },
} satisfies Routes;
