import { FLAG_FILTERS, type SearchSort } from '#shared/profile/search.ts';
import { addressOfFilters, filtersInAddress, type Filters } from '#shared/ui/filters/filters.ts';

export function searchInAddress(params: URLSearchParams): { filters: Filters; sort: SearchSort } {
  const sort = params.get('sort') === 'recentlyActive' ? 'recentlyActive' : 'newest';
  const filters = filtersInAddress(params);
  // For a member, a flag that is off asks for nothing.
  for (const flag of FLAG_FILTERS) if (filters[flag]?.[0] === 'false') delete filters[flag];
  return { filters, sort };
}

/** The usual order is left out. */
export function addressOfSearch(filters: Filters, sort: string): URLSearchParams {
  const params = addressOfFilters(filters);
  if (sort !== 'newest') params.set('sort', sort);
  return params;
}
