import { isNumberKind, type NumberKind } from './entry.ts';
import { FIELD, inOrder, isField, namesWith, type FieldWith } from './fields.ts';

export type FilteredField = FieldWith<{ filter: true }>;
// prettier-ignore
export const FILTERED_FIELDS = inOrder(namesWith('filter'), [
  'income', 'height', 'marriageStatus', 'religion', 'caste', 'motherTongue', 'education', 'state',
]);

/** A number is searched for by a range, in the unit that it is stored in. */
export const isRangeFilter = (name: string): name is FieldWith<{ kind: NumberKind }> =>
  isField(name) && isNumberKind(FIELD[name].kind);

export const SEARCH_FILTERS = ['fullName', 'age', ...FILTERED_FIELDS, 'minPoints'] as const;
export type SearchFilter = (typeof SEARCH_FILTERS)[number];

/** A filter confirms its field, so until approval a member has only those of the summary. */
export const FILTERS_AFTER_APPROVAL = SEARCH_FILTERS.filter((filter) =>
  isField(filter) ? FIELD[filter].shown !== 'summary' : filter === 'minPoints',
);

export const SEARCH_SORTS = ['newest', 'recentlyActive'] as const;
export type SearchSort = (typeof SEARCH_SORTS)[number];

export const SEARCH_PAGE_SIZE = 10;

/** How many profiles one call of /user/relationships may ask about. */
export const MOST_RELATIONSHIPS = 100;
