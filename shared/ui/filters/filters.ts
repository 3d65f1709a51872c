import {
  isFlagFilter,
  isListFilter,
  SEARCH_FILTERS,
  valuesOf,
  type SearchFilter,
} from '#shared/profile/search.ts';

const OWN = 'ownFields.';

/** Each of the owner's fields is a filter of its own, such as `ownFields.own1`. */
type OwnFilter = `${typeof OWN}${string}`;
export type FilterName = Exclude<SearchFilter, 'ownFields'> | OwnFilter;

/**
 * Each filter's values, as an address holds them: `['23-27']`, `['Maratha', 'Kunbi']`, `['true']`.
 * An empty list is no filter. Anyone can edit an address, so the server judges the values.
 */
export type Filters = Partial<Record<FilterName, string[]>>;

export const ownFilterName = (key: string): OwnFilter => `${OWN}${key}`;
export const isOwnFilter = (name: string): name is OwnFilter => name.startsWith(OWN);

/** The name under which the calls know it. */
export const searchFilterOf = (name: FilterName) => (isOwnFilter(name) ? 'ownFields' : name);

/** Those of `names` that are filters, always in the same order. */
export const filtersAmong = (names: readonly string[]): FilterName[] =>
  SEARCH_FILTERS.flatMap<FilterName>((filter) =>
    filter === 'ownFields'
      ? [...new Set(names.filter(isOwnFilter))].sort()
      : names.includes(filter)
        ? filter
        : [],
  );

export const namesInForce = (filters: Filters) =>
  filtersAmong(Object.keys(filters)).filter((name) => filters[name]?.length);

const entriesOf = (filters: Filters) =>
  namesInForce(filters).map((name) => [name, filters[name] ?? []] as const);

/** The change that takes these filters off. */
export const clearing = (names: readonly FilterName[]): Filters =>
  Object.fromEntries(names.map((name) => [name, []]));

/** Each value is a parameter of its own, so a value may hold any character. */
export const addressOfFilters = (filters: Filters) =>
  new URLSearchParams(
    entriesOf(filters).flatMap(([name, values]) => values.map((value) => [name, value])),
  );

export function filtersInAddress(params: URLSearchParams): Filters {
  const filters: Filters = {};
  for (const name of filtersAmong([...params.keys()])) {
    const given = params.getAll(name).map((value) => value.trim());
    const values = [...new Set(given)].filter(Boolean);
    const takesSeveral = isListFilter(name) || isOwnFilter(name);
    if (values.length > 0) filters[name] = takesSeveral ? values : values.slice(0, 1);
  }
  return filters;
}

const FLAGS = new Map<unknown, boolean>([
  ['true', true],
  ['false', false],
]);

/** The filters as the calls take them. */
export function requestOf(filters: Filters): object {
  const request: Record<string, unknown> = {};
  const own: [key: string, values: string[]][] = [];
  for (const [name, values] of entriesOf(filters)) {
    if (isOwnFilter(name)) own.push([name.slice(OWN.length), values]);
    else if (isListFilter(name)) request[name] = values;
    else request[name] = isFlagFilter(name) ? (FLAGS.get(values[0]) ?? values[0]) : values[0];
  }
  return own.length > 0 ? { ...request, ownFields: Object.fromEntries(own) } : request;
}

type Given = Parameters<typeof valuesOf>[0];
type Request = { [Name in Exclude<SearchFilter, 'ownFields'>]?: Given } & {
  ownFields?: Partial<Record<string, Given>>;
};

/** The reverse, for a saved search. */
export function filtersOfRequest({ ownFields = {}, ...others }: Request): Filters {
  const own = Object.entries(ownFields).map(([key, given]) => [ownFilterName(key), given] as const);
  const parameters = [...Object.entries(others), ...own].flatMap(([name, given]) =>
    valuesOf(given).map((value) => [name, value]),
  );
  return filtersInAddress(new URLSearchParams(parameters));
}
