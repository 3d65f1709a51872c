import { SEARCH_FILTERS, type SearchFilter } from '#shared/profile/search.ts';

/** As the address holds them. Anyone can edit an address, so the server judges the values. */
export type Filters = Partial<Record<SearchFilter, string>>;
export type SearchChange = Filters & { sort?: string };

export const NO_FILTERS: Filters = Object.fromEntries(SEARCH_FILTERS.map((filter) => [filter, '']));

export function searchInAddress(params: URLSearchParams) {
  const filters: Filters = {};
  for (const filter of SEARCH_FILTERS) {
    const value = params.get(filter)?.trim();
    if (value) filters[filter] = value;
  }
  const sort = params.get('sort') === 'recentlyActive' ? 'recentlyActive' : 'newest';
  return { filters, sort } as const;
}

/** An empty value in a change removes that filter. The usual order is left out. */
export function changedAddress(params: URLSearchParams, change: SearchChange): URLSearchParams {
  const { filters, sort } = searchInAddress(params);
  const kept = Object.entries({ ...filters, sort, ...change }).filter(
    ([name, value]) => value && !(name === 'sort' && value === 'newest'),
  );
  return new URLSearchParams(kept);
}
