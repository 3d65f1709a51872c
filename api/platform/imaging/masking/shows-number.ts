import { findPrint, LARGEST_PRINT, MOST_BLOTS } from './find-print.ts';
import type { Grey } from './grey.ts';
import { holdsThreeFours, isGroupedInFours } from './grouping.ts';
import { readRows } from './read-rows.ts';
import { findRows, type Row } from './rows.ts';

/** A card has few rows of this shape, and a patterned cloth may have many. */
const MOST_ROWS = 6;
/** Rows that hair, leaves or gravel make by chance are too short and uneven to reach this. */
const LEAST_PROMISE = 5.5;

const hasNumberShape = (row: Row) =>
  row.promise >= LEAST_PROMISE || isGroupedInFours(row) || holdsThreeFours(row) || row.blots.length === 12;

/** A quick look: it reads only rows with a number's shape, and most pictures have none. */
export async function showsNumber(grey: Grey): Promise<boolean> {
  const { smooth, views } = await findPrint(grey);
  const print = views.map(({ blots }) => blots.filter(({ size }) => size <= LARGEST_PRINT));
  const rows = findRows(print.filter((blots) => blots.length <= MOST_BLOTS)).filter(hasNumberShape);
  const { sightings } = await readRows(smooth, rows.slice(0, MOST_ROWS), () => undefined);
  return sightings.some(({ cover }) => cover);
}
