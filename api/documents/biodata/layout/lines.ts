import type { Line } from '#api/domain/biodata/line.ts';
import { around, median, middleOf, tallnessOf, type Cell } from '../cell.ts';
import { blocksOf } from './columns.ts';
import { hasValue, isLabel, type Row } from './rows.ts';
import { unwrapped } from './wrapping.ts';

const heightOf = (row: Row) => middleOf(around(row));

/** A label may be set halfway down a value of several lines. It moves up to the first of them. */
function withLabelsFirst(rows: Row[]): Row[] {
  const done: Row[] = [];
  for (const [at, row] of rows.entries()) {
    const [label, ...value] = row;
    const [before, above, below] = [rows[at - 2], rows[at - 1], rows[at + 1]];
    const isValue = (other: Row | undefined): other is Row =>
      other !== undefined && other[0].left > label.right && !isLabel(other[0]);
    const gap = above ? heightOf(row) - heightOf(above) : 0;
    const isApart = (upper?: Row, lower?: Row) =>
      !upper || !lower || heightOf(lower) - heightOf(upper) > 1.15 * gap;
    const isCentred =
      isLabel(label) &&
      isValue(above) &&
      isValue(below) &&
      done.at(-1) === above &&
      (hasValue(row)
        ? isApart(before, above) && isApart(below, rows[at + 2])
        : gap < 1.2 * tallnessOf(label));
    if (!isCentred) {
      done.push(row);
      continue;
    }
    done.splice(-1, 1, [label, ...above]);
    if (value[0]) done.push([value[0], ...value.slice(1)]);
  }
  return done;
}

function linesOfBlock(block: Row[]): Line[] {
  const rows = unwrapped(withLabelsFirst(block));
  const steps = rows.map(
    (row, at) => around(row).top - around(rows[at - 1] ?? row).bottom + tallnessOf(row[0]),
  );
  const usualStep = median(steps);
  let valueAt = Infinity;
  return rows.flatMap((row, at) => {
    const [first, second] = row;
    const isAfterGap = (steps[at] ?? 0) > 1.7 * usualStep;
    const runsOn = !isAfterGap && Math.abs(first.left - valueAt) < 1.5 * tallnessOf(first);
    if (!runsOn) valueAt = second?.left ?? Infinity;
    const line = {
      text: (runsOn ? '\t' : '') + row.map(({ text }) => text).join('\t'),
      ...(first.doubtful && {
        pictured: { doubtful: row.flatMap(({ doubtful = [] }) => doubtful) },
      }),
    };
    return isAfterGap ? [{ text: '' }, line] : line;
  });
}

/** A page's rows in reading order, with tabs between cells and an empty line after each block. */
export function linesOfCells(cells: Cell[]): Line[] {
  const said = cells.filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
  return blocksOf(said).flatMap((block) => [...linesOfBlock(block), { text: '' }]);
}
