import { useSearchParams } from 'react-router-dom';
import { changedAddress, searchInAddress, type SearchChange } from './search-address.ts';

/** The search, which lives in the address. */
export function useSearchQuery() {
  const [params, setParams] = useSearchParams();
  const change = (changes: SearchChange, options?: { replace: boolean }) =>
    setParams(changedAddress(params, changes), options);
  return { ...searchInAddress(params), change };
}
