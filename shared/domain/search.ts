export const SEARCH_FILTERS = [
  'fullName',
  'age',
  'income',
  'height',
  'marriageStatus',
  'religion',
  'caste',
  'motherTongue',
  'education',
  'state',
  'city',
  'minPoints',
] as const;
export type SearchFilter = (typeof SEARCH_FILTERS)[number];

export const SEARCH_SORTS = ['newest', 'recentlyActive'] as const;
export type SearchSort = (typeof SEARCH_SORTS)[number];

export const SEARCH_PAGE_SIZE = 10;
