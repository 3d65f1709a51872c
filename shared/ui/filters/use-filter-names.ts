import { isShown } from '#shared/profile/own-fields.ts';
import { SEARCH_FILTERS } from '#shared/profile/search.ts';
import { useAdditions } from '../profile/use-additions.ts';
import { filtersAmong, ownFilterName, type FilterName } from './filters.ts';

/** Every filter, with the owner's fields that this reader may search by. */
export function useFilterNames(reader: 'member' | 'staff'): FilterName[] {
  const { fields } = useAdditions();
  const own = fields.filter((field) => (reader === 'staff' ? !field.removed : isShown(field)));
  return filtersAmong([...SEARCH_FILTERS, ...own.map(({ key }) => ownFilterName(key))]);
}
