import { piecesOf, type WantedTerms } from '../members/name-terms.ts';
import { COLUMNS, type Column, type Condition } from './conditions.ts';

export type SampledListing = Record<Column, number | null> & { nameTerms: string | null };

/**
 * Some listings, on which a search tries its filters to guess how common they are. Each stands for
 * `weight` others. They are held by column and named by position, because searches scan them all day.
 */
export function createSample(rows: SampledListing[], weight: number) {
  const columns = new Map(
    COLUMNS.map((column) => [column, Float64Array.from(rows, (row) => row[column] ?? NaN)]),
  );
  const names = rows.map(({ nameTerms }) => nameTerms ?? '');

  function meetingOne(positions: number[], { column, among, min = 0, max = Infinity }: Condition) {
    const values = columns.get(column) ?? [];
    const allowed = among && new Set(among);
    return positions.filter((position) => {
      const value = values[position] ?? NaN;
      return value >= min && value <= max && (!allowed || allowed.has(value));
    });
  }

  function namedOne(positions: number[], word: WantedTerms) {
    const pieces = piecesOf(word);
    return positions.filter((position) => pieces.some((piece) => names[position]?.includes(piece)));
  }

  return {
    weight,
    all: rows.map((_, position) => position),
    meeting: (positions: number[], conditions: Condition[]) =>
      conditions.reduce(meetingOne, positions),
    named: (positions: number[], words: WantedTerms[]) => words.reduce(namedOne, positions),
  };
}

export type Sample = ReturnType<typeof createSample>;
