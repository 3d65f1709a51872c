import { useSearchParams } from 'react-router-dom';
import { SEARCH_FILTERS, type SearchFilter } from '#shared/profile/search.ts';

/** As the address holds them. Anyone can edit an address, so the server judges the values. */
export type Filters = Partial<Record<SearchFilter, string>>;
type Change = Filters & { sort?: string };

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

/** The search, which lives in the address. An empty value in a change removes that filter. */
export function useSearchQuery() {
  const [params, setParams] = useSearchParams();
  const { filters, sort } = searchInAddress(params);

  function change(changes: Change, options?: { replace: boolean }) {
    const next = Object.entries({ ...filters, sort, ...changes }).filter(
      ([name, value]) => value && !(name === 'sort' && value === 'newest'),
    );
    setParams(next, options);
  }

  return { filters, sort, change } as const;
}
