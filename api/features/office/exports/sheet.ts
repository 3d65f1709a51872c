/** A `day` is YYYY-MM-DD. */
export type CellKind = 'text' | 'number' | 'money' | 'day';
export type Cell = string | number | null | undefined;

/** What a file format is given to write. Rows are fetched only as the file is read. */
export interface Sheet {
  name: string;
  /** `width` is in characters. */
  columns: { heading: string; kind: CellKind; width: number }[];
  batches: AsyncIterable<Cell[][]>;
}
