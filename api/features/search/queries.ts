import type { Gender } from '#shared/domain/choices.ts';
import type { SearchSort } from '#shared/domain/search.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { gendersSeenBy } from '../members/standing.ts';
import { forbiddenFilter } from './allowed-filters.ts';
import { currentSample } from './current-sample.ts';
import type { Position } from './cursor.ts';
import { readFilters, type Filters } from './filters.ts';
import { nameBands } from './name-bands.ts';
import { cheapestWay } from './plan.ts';
import { pointsConditions } from './points-filter.ts';
import { readListings, type Found } from './read-listings.ts';
import { waysTo, type SortColumn, type Wanted, type Way } from './ways.ts';

const SORT_COLUMNS: Record<SearchSort, SortColumn> = {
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

type Planner = (scope: Scope, gender: Gender, wanted: Wanted) => Promise<Way | undefined>;

const bySample: Planner = async (scope, gender, wanted) => {
  if (wanted.conditions.some(({ column }) => column === 'memberId')) return undefined;
  const ways = waysTo(wanted);
  if (ways.length === 1) return ways[0];
  return cheapestWay(ways, wanted, await currentSample(scope, gender));
};

/** The first `limit` matches after a position. */
export async function findMatches(scope: Scope, viewer: Member, search: Search, plan = bySample) {
  const { filters, approvedAfter } = search;
  // A saved search can outlast its owner's approval.
  if (forbiddenFilter(scope, viewer, filters)) return [];
  const sort = SORT_COLUMNS[search.sort ?? 'newest'];
  const { name, conditions } = readFilters(scope, filters);
  if (approvedAfter !== undefined)
    conditions.push({ column: 'approvedAt', min: approvedAfter + 1 });
  const matches: Position[] = [];

  for (const [rank, band] of nameBands(name).entries()) {
    const limit = search.limit - matches.length;
    if (limit === 0 || rank < (search.after?.band ?? 0)) continue;
    const after = search.after?.band === rank ? search.after : undefined;

    let inBand: Found[] = [];
    // One gender at a time, because only then is an index already in the order wanted.
    for (const gender of gendersSeenBy(viewer)) {
      const points = pointsConditions(viewer, gender, filters.minPoints);
      const wanted = { conditions: [...conditions, ...points], band, sort, limit };
      const way = await plan(scope, gender, wanted);
      inBand = inBand.concat(await readListings(scope, viewer, { gender, wanted, way, after }));
    }
    inBand.sort((a, b) => b.at - a.at || b.memberId - a.memberId);
    for (const row of inBand.slice(0, limit)) matches.push({ ...row, band: rank });
  }
  return matches;
}
