// Sections that stand side by side are read one after the other.
import { around, levelness, tallnessOf, type Cell } from '../cell.ts';
import { hasValue, isLabel, rowsOf, type Row } from './rows.ts';

/** No page of a biodata is divided more often than this. */
const MOST_DIVISIONS = 8;

/** A stretch of the page that has a clear gap all the way down it. */
interface Division {
  left: Row[];
  right: Row[];
}

const labelled = (rows: Row[]) => rows.filter(([first]) => isLabel(first));
const isLevelWithAny = ([cell]: Row, rows: Row[]) =>
  rows.some(([other]) => levelness(cell, other) > 0.55);

/** The stretches between the cells that cross the upright line at `x`. */
function divisionsAt(cells: Cell[], x: number): Division[] {
  const crossing = cells.filter(({ left, right }) => left < x && right > x);
  const stretches = new Map<number, Cell[]>();
  for (const cell of cells) {
    if (crossing.some((other) => levelness(cell, other) > 0.3)) continue;
    const key = crossing.filter(({ top }) => top < cell.top).length;
    stretches.set(key, [...(stretches.get(key) ?? []), cell]);
  }
  return [...stretches.values()].map((stretch) => ({
    left: rowsOf(stretch.filter(({ left }) => left < x)),
    right: rowsOf(stretch.filter(({ left }) => left >= x)),
  }));
}

/** 0 for the gap between labels and their values, or between numbering and labels. */
function worthOf({ left, right }: Division): number {
  const withWords = left.filter((row) => row.some(({ text }) => /\p{L}.*\p{L}/u.test(text)));
  if (withWords.length < 2 || right.length < 2) return 0;
  const bare = labelled(left).filter((row) => !hasValue(row) && isLevelWithAny(row, right));
  const labels = labelled(right).length;
  // A heading in the middle of the page belongs to both sides.
  const margin = around(labelled(right).filter(hasValue).flat()).left;
  const juts = ([first]: Row) =>
    Number.isFinite(margin) && first.left < margin - 1.5 * tallnessOf(first);
  if (right.some(juts)) return 0;
  if (labels >= 2 && labels >= 0.3 * right.length)
    return labelled(left).filter(hasValue).length + 2 * labels;
  const astray = right.filter((row) => !isLevelWithAny(row, left));
  const isOwnFlow = astray.length >= Math.max(3, right.length / 3);
  return isOwnFlow && labelled(left).length >= 3 && bare.length === 0 ? astray.length : 0;
}

/** A table with two pairs in each row is read across. Two sections have headings, or drift apart. */
function isOneTable({ left, right }: Division): boolean {
  const [first, second] = right;
  if (first && second && !hasValue(first) && isLabel(second[0])) return false;
  const labels = labelled(right);
  const level = labels.filter((row) => isLevelWithAny(row, labelled(left)));
  return level.length > 0.7 * labels.length;
}

/** Row by row, but a value that runs on to further lines is finished before the pair beside it. */
function acrossTable({ left, right }: Division): Row[] {
  const margin = around(left.flat()).left;
  const runsOn = (cell: Cell) =>
    !isLabel(cell) &&
    (right.some(([first]) => first === cell) ||
      left.some(([first]) => first === cell && cell.left > margin + 2 * tallnessOf(cell)));
  const groups: Row[][] = [];
  for (const row of rowsOf([...left, ...right].flat())) {
    if (groups.length === 0 || !row.some(runsOn)) groups.push([]);
    groups.at(-1)?.push(row);
  }
  const onLeft = new Set(left.flat());
  return groups.flatMap((rows) =>
    rows.length === 1
      ? rows
      : [true, false].flatMap((side) =>
          rowsOf(rows.flat().filter((cell) => onLeft.has(cell) === side)),
        ),
  );
}

const widthOf = (rows: Row[]) => around(rows.flat()).right - around(rows.flat()).left;

/** The page's blocks in reading order, each as its rows. */
export function blocksOf(cells: Cell[], divisionsLeft = MOST_DIVISIONS): Row[][] {
  if (cells.length === 0) return [];
  const edges = new Set(cells.map((cell) => 8 * Math.floor((cell.left - 1) / 8)));
  const [best] = (divisionsLeft > 0 ? [...edges] : [])
    .flatMap((x) => divisionsAt(cells, x))
    .map((division) => ({ ...division, worth: worthOf(division) }))
    .filter(({ worth }) => worth > 0)
    .sort((one, other) => other.worth - one.worth);
  if (!best) return [rowsOf(cells)];

  const within = (part: Cell[]) => blocksOf(part, divisionsLeft - 1);
  const divided = [...best.left, ...best.right].flat();
  const { top } = around(divided);
  const rest = cells.filter((cell) => !divided.includes(cell));
  // A narrow panel adds to the main text, on whichever side it stands.
  const isPanel =
    widthOf(best.right) > 1.3 * widthOf(best.left) &&
    labelled(best.right).length > labelled(best.left).length;
  const sides = isPanel ? [best.right, best.left] : [best.left, best.right];
  return [
    ...within(rest.filter((cell) => cell.top < top)),
    ...(isOneTable(best) ? [acrossTable(best)] : sides.flatMap((side) => within(side.flat()))),
    ...within(rest.filter((cell) => cell.top >= top)),
  ];
}
