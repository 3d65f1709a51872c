import { useSearchParams } from 'react-router-dom';
import { directoryCalls, listQuery } from '#shared/contracts/calls/directory.ts';
import { optional } from '#shared/contracts/schema/input.ts';
import { text } from '#shared/contracts/schema/kinds.ts';
import { STAFF_FILTERS } from '#shared/profile/search.ts';
import {
  filtersInAddress,
  namesInForce,
  ownFilterName,
  requestOf,
  searchFilterOf,
  type FilterName,
  type Filters,
} from '#shared/ui/filters/filters.ts';
import { useAdditions } from '#shared/ui/profile/use-additions.ts';
import { useAddress } from '#console/renderer/common/use-address.ts';

/** The search box has the name. */
const PROFILE_FILTERS = STAFF_FILTERS.filter((name) => name !== 'fullName');

export const isProfileFilter = (name: FilterName) =>
  PROFILE_FILTERS.some((each) => each === searchFilterOf(name));

const listAddress = directoryCalls['/admin/users'].input
  .omit(PROFILE_FILTERS)
  .shape({ columns: optional(text(400)) });

function readProfileFilters(params: URLSearchParams, removed: FilterName[]) {
  const given = filtersInAddress(params);
  const filters: Filters = {};
  const unreadable: FilterName[] = [];
  for (const name of namesInForce(given).filter((each) => each !== 'fullName')) {
    const isOffered = isProfileFilter(name) && !removed.includes(name);
    if (isOffered && listQuery.isValidSync(requestOf({ [name]: given[name] })))
      filters[name] = given[name];
    else unreadable.push(name);
  }
  return { filters, unreadable };
}

/** A member list's address. The filters that members have too are written as the portal does. */
export function useListAddress() {
  const [params] = useSearchParams();
  const { fields } = useAdditions();
  const removed = fields.filter((field) => field.removed).map(({ key }) => ownFilterName(key));
  const { filters, unreadable } = readProfileFilters(params, removed);
  return { ...useAddress(listAddress, unreadable), profileFilters: filters };
}
