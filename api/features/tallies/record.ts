import type { Tx } from '#api/platform/services.ts';
import { COLUMNS, countedLines, seriesOver, type Source } from './series.ts';

// A change only appends to `tally_changes`, so no two transactions ever wait for the same tally.

type RowKey = { id: number } | { publicId: string } | { memberId: number };

async function append({ db }: Tx, source: Source, row: RowKey, sign: 1 | -1) {
  const lines = seriesOver(source).map((name) => countedLines(db, name, sign).where(row));
  await db.into(db.raw('tally_changes (??)', [COLUMNS])).insert(db.unionAll(lines));
}

/** After a row is inserted, and after a change to a column that is counted. */
export const addToTallies = (tx: Tx, source: Source, row: RowKey) => append(tx, source, row, 1);

/** Before such a change, and before the row is deleted. It, or its member, must be locked. */
export const takeFromTallies = (tx: Tx, source: Source, row: RowKey) => append(tx, source, row, -1);
