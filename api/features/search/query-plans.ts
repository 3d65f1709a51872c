import type { WantedTerms } from '../members/name-terms.ts';
import type { Column, Condition } from './conditions.ts';
import type { NameBand } from './name-bands.ts';

export type SortColumn = 'approvedAt' | 'activeAt';

/** What one query looks for, among the listings of one gender. */
export interface Wanted {
  conditions: Condition[];
  band: NameBand;
  sort: SortColumn;
  limit: number;
}

/** `inOrder`: the plan reads listings in the sort order, so it can stop at the limit. */
export type QueryPlan = { inOrder: boolean } & (
  { index: string; leading: Column[] } | { word: WantedTerms }
);

/** An index that starts with gender and `leading`, and covers every filter column. */
interface Index {
  index: string;
  leading: Column[];
  order?: SortColumn;
}

const INDEXES: Index[] = [
  { index: 'listings_by_caste_city', leading: ['caste', 'city'], order: 'approvedAt' },
  ...(
    ['city', 'caste', 'education', 'motherTongue', 'state', 'religion', 'marriageStatus'] as const
  ).map((column) => ({
    index: `listings_by_${column}`,
    leading: [column],
    order: 'approvedAt' as const,
  })),
  { index: 'listings_newest', leading: [], order: 'approvedAt' },
  { index: 'listings_recently_active', leading: [], order: 'activeAt' },
  ...(['income', 'height', 'birthDay'] as const).map((column) => ({
    index: `listings_by_${column}`,
    leading: [column],
  })),
];

/** `narrow` reads a subset of `wide`'s entries in the same order, so it is never slower. */
const isPartOf = (narrow: Index, wide: Index) =>
  narrow.order === wide.order &&
  narrow.leading.length > wide.leading.length &&
  wide.leading.every((column) => narrow.leading.includes(column));

/** The possible plans, the likely fastest first. All give the same result. */
export function queryPlans({ conditions, band, sort }: Wanted): QueryPlan[] {
  const isGiven = (column: Column) => conditions.some((condition) => condition.column === column);
  const byName = band.words.map((word) => ({
    word,
    inOrder: !word.start && sort === 'approvedAt',
  }));
  const usable = INDEXES.filter(({ leading, order }) =>
    leading.length > 0 ? leading.every(isGiven) : order === sort,
  );
  const byFilter = usable
    .filter((wide) => !usable.some((narrow) => isPartOf(narrow, wide)))
    .map(({ index, leading, order }) => ({ index, leading, inOrder: order === sort }));
  return [...byName, ...byFilter];
}
