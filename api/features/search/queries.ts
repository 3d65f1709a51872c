import type { SearchSort } from '#shared/domain/search.ts';
import type { Scope } from '#api/platform/services.ts';
import { visibleListings } from '../browsing/visibility.ts';
import type { Member } from '../members/model.ts';
import { gendersSeenBy } from '../members/standing.ts';
import type { Position } from './cursor.ts';
import { applyFilters, nameBands, type Filters } from './filters.ts';
import { pointsFilter } from './points-filter.ts';

const SORT_COLUMNS: Record<SearchSort, string> = {
  newest: 'approvedAt',
  recentlyActive: 'activeAt',
};

interface Search {
  filters: Filters;
  sort?: SearchSort | null;
  after?: Position;
  approvedAfter?: number;
  limit: number;
}

/** The first `limit` matches after a position. It reads the listings' indexes and nothing else. */
export async function findMatches(scope: Scope, viewer: Member, search: Search) {
  const { filters, after, approvedAfter, limit } = search;
  const column = SORT_COLUMNS[search.sort ?? 'newest'];
  const narrowByPoints = pointsFilter(scope, viewer, filters.minPoints);
  const matches: Position[] = [];

  for (const [band, narrowByName] of nameBands(scope, filters.fullName).entries()) {
    const wanted = limit - matches.length;
    if (wanted === 0 || band < (after?.band ?? 0)) continue;

    const inBand: Omit<Position, 'band'>[] = [];
    // One gender at a time, because only then is an index already in the order wanted.
    for (const gender of gendersSeenBy(viewer)) {
      const listings = visibleListings(scope, viewer, [gender]);
      applyFilters(scope, listings, filters);
      narrowByName(listings);
      narrowByPoints(listings, gender);
      if (approvedAfter !== undefined) listings.where('approvedAt', '>', approvedAfter);
      if (after?.band === band) {
        listings
          .where(column, '<=', after.at)
          .where(
            (past) =>
              void past.where(column, '<', after.at).orWhere('memberId', '<', after.memberId),
          );
      }
      const rows = (await listings
        .select({ at: column }, 'memberId')
        .orderBy(column, 'desc')
        .orderBy('memberId', 'desc')
        .limit(wanted)) as typeof inBand;
      for (const row of rows) inBand.push(row);
    }
    inBand.sort((a, b) => b.at - a.at || b.memberId - a.memberId);
    for (const row of inBand.slice(0, wanted)) matches.push({ ...row, band });
  }
  return matches;
}
