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

/** `inOrder`: it meets listings in the order wanted, and so can stop once it has enough. */
export type Way = { inOrder: boolean } & (
  { index: string; leading: Column[] } | { word: WantedTerms }
);

/** It leads with gender and `leading`, and holds every filter. */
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

/** Fewer of the same entries in the same order, so never slower. */
const isPartOf = (narrow: Index, wide: Index) =>
  narrow.order === wide.order &&
  narrow.leading.length > wide.leading.length &&
  wide.leading.every((column) => narrow.leading.includes(column));

/** The ways to find what is wanted, likeliest to be quick first. All give the same answer. */
export function waysTo({ conditions, band, sort }: Wanted): Way[] {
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
