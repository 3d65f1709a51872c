import { useSearchParams } from 'react-router-dom';
import type { Filters } from '#shared/ui/filters/filters.ts';
import { addressOfSearch, searchInAddress } from './search-address.ts';

/** The search, which lives in the address. */
export function useSearchQuery() {
  const [params, setParams] = useSearchParams();
  const { filters, sort } = searchInAddress(params);
  return {
    filters,
    sort,
    /** An empty list takes a filter off. Those that are not named stay. */
    change: (changes: Filters, options?: { replace: boolean }) =>
      setParams(addressOfSearch({ ...filters, ...changes }, sort), options),
    sortBy: (order: string) => setParams(addressOfSearch(filters, order)),
  };
}
