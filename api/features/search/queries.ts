import type { Gender } from '#shared/domain/choices.ts';
import type { SearchSort } from '#shared/profile/search.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { gendersSeenBy } from '../members/eligibility.ts';
import { currentSample } from './current-sample.ts';
import type { Position } from './cursor.ts';
import { forbiddenFilter, pointsConditions, readFilters, type Filters } from './filters.ts';
import { nameBands } from './name-bands.ts';
import { cheapestPlan } from './cheapest-plan.ts';
import { readListings, type Found } from './read-listings.ts';
import { queryPlans, type SortColumn, type Wanted, type QueryPlan } from './query-plans.ts';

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

type Planner = (scope: Scope, gender: Gender, wanted: Wanted) => Promise<QueryPlan | undefined>;

const bySample: Planner = async (scope, gender, wanted) => {
  if (wanted.conditions.some(({ column }) => column === 'memberId')) return undefined;
  const plans = queryPlans(wanted);
  if (plans.length === 1) return plans[0];
  return cheapestPlan(plans, wanted, await currentSample(scope, gender));
};

/** The first `limit` matches after a position. */
export async function findMatches(
  scope: Scope,
  viewer: Member,
  search: Search,
  planner = bySample,
) {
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
      const plan = await planner(scope, gender, wanted);
      inBand = inBand.concat(await readListings(scope, viewer, { gender, wanted, plan, after }));
    }
    inBand.sort((a, b) => b.at - a.at || b.memberId - a.memberId);
    for (const row of inBand.slice(0, limit)) matches.push({ ...row, band: rank });
  }
  return matches;
}
