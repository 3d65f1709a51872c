import { findPrint, LARGEST_PRINT, MOST_BLOTS } from './find-print.ts';
import type { Grey } from './grey.ts';
import { holdsThreeFours, isGroupedInFours } from './grouping.ts';
import { readLine } from './ocr.ts';
import { upsideDown } from './patch.ts';
import { CONFIDENT, FIRST_SIZE, isBelievable } from './read-row.ts';
import { readRows } from './read-rows.ts';
import { findRows } from './rows.ts';

/** Enough to meet a card's print. A patterned cloth may have hundreds of rows, and no print. */
const MOST_ROWS = 8;
const MOST_GROUPED_ROWS = 2;
/** Most rows that hair, leaves or gravel make by chance are too short and uneven to reach this. */
const LEAST_PROMISE = 5.5;

/** A quick look for a number or legible words. It reads only the likeliest rows, if there are any. */
export async function showsPrint(grey: Grey): Promise<boolean> {
  const { smooth, views } = await findPrint(grey);
  const print = views.map(({ blots }) => blots.filter(({ size }) => size <= LARGEST_PRINT));
  const rows = findRows(print.filter((blots) => blots.length <= MOST_BLOTS));

  const grouped = rows.filter((row) => isGroupedInFours(row) || holdsThreeFours(row));
  const { sightings } = await readRows(
    smooth,
    grouped.slice(0, MOST_GROUPED_ROWS),
    () => undefined,
  );
  if (sightings.some(isBelievable)) return true;

  const even = rows.filter(({ promise }) => promise >= LEAST_PROMISE).slice(0, MOST_ROWS);
  for (const patch of even.flatMap((row) => [row.patch, upsideDown(row.patch)])) {
    const { words } = await readLine(smooth, patch, FIRST_SIZE);
    if (words.some(({ text, confidence }) => confidence >= CONFIDENT && new Set(text).size >= 4))
      return true;
  }
  return false;
}
