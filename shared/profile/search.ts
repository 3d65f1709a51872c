import { SUMMARY_FIELDS } from '#shared/domain/shown-fields.ts';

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

const IN_A_SUMMARY = new Set<string>(['age', ...Object.values(SUMMARY_FIELDS).flat()]);

/** A filter confirms its field, so until approval a member has only those of the summary. */
export const FILTERS_AFTER_APPROVAL = SEARCH_FILTERS.filter((filter) => !IN_A_SUMMARY.has(filter));

export const SEARCH_SORTS = ['newest', 'recentlyActive'] as const;
export type SearchSort = (typeof SEARCH_SORTS)[number];

export const SEARCH_PAGE_SIZE = 10;

/** How many profiles one call of /user/relationships may ask about. */
export const MOST_RELATIONSHIPS = 100;
