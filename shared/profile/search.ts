import { isNumberKind, type NumberKind } from './entry.ts';
import { FIELD, inOrder, isField, namesWith, type FieldWith } from './fields.ts';

type FilteredField = FieldWith<{ filter: true }>;
// prettier-ignore
export const FILTERED_FIELDS = inOrder(namesWith('filter'), [
  'income', 'height', 'marriageStatus', 'religion', 'caste', 'motherTongue', 'education', 'state',
  'city',
]);

/** A number is searched for by a range, in the unit that it is stored in. */
export const isRangeFilter = (name: string): name is FieldWith<{ kind: NumberKind }> =>
  isField(name) && isNumberKind(FIELD[name].kind);

type RangeField = Extract<FilteredField, FieldWith<{ kind: NumberKind }>>;
export const RANGE_FIELDS = FILTERED_FIELDS.filter((name): name is RangeField =>
  isRangeFilter(name),
);

/** The other fields are searched for by one value, or by any of a list. */
export const VALUE_FIELDS = FILTERED_FIELDS.filter(
  (name): name is Exclude<FilteredField, RangeField> => !isRangeFilter(name),
);
export const isListFilter = (name: string) =>
  name === 'educationLevel' || VALUE_FIELDS.some((field) => field === name);

export const MOST_FILTER_VALUES = 200;

/** `true` turns one on. */
export const FLAG_FILTERS = ['hasPhoto', 'notViewed', 'notMyGotra', 'notMyRelatives'] as const;
export const isFlagFilter = (name: string): name is (typeof FLAG_FILTERS)[number] =>
  FLAG_FILTERS.some((flag) => flag === name);

// prettier-ignore
export const SEARCH_FILTERS = [
  'fullName', 'age', ...FILTERED_FIELDS, 'educationLevel', 'minPoints', ...FLAG_FILTERS, 'ownFields',
] as const;
export type SearchFilter = (typeof SEARCH_FILTERS)[number];

/** These compare with the member who is searching, so a staff list refuses them. */
export const VIEWER_FILTERS = ['minPoints', 'notViewed', 'notMyGotra', 'notMyRelatives'] as const;
export const STAFF_FILTERS = SEARCH_FILTERS.filter(
  (name): name is Exclude<SearchFilter, (typeof VIEWER_FILTERS)[number]> =>
    !VIEWER_FILTERS.some((each) => each === name),
);

const OF_THE_SUMMARY: SearchFilter[] = [
  'fullName',
  'age',
  'educationLevel',
  'notViewed',
  'notMyRelatives',
];

/** A filter confirms its field, so until approval a member has only those of the summary. */
export const FILTERS_AFTER_APPROVAL = SEARCH_FILTERS.filter((filter) =>
  isField(filter) ? FIELD[filter].shown !== 'summary' : !OF_THE_SUMMARY.includes(filter),
);

/** Whether a filter's value narrows a search. An empty list or record does not. */
export const isChosen = (value: unknown): boolean =>
  typeof value === 'object' && value !== null
    ? Object.values(value).some(isChosen)
    : Boolean(value);

export const valuesOf = (given: string | boolean | readonly string[] | null | undefined) =>
  [given ?? []].flat().map(String);

export const SEARCH_SORTS = ['newest', 'recentlyActive'] as const;
export type SearchSort = (typeof SEARCH_SORTS)[number];

export const SEARCH_PAGE_SIZE = 10;

/** How many profiles one call of /user/relationships may ask about. */
export const MOST_RELATIONSHIPS = 100;
