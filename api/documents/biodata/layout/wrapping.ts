// A label or a value that was too long for its column is put back on one row.
import { around, tallnessOf, type Cell } from '../cell.ts';
import { isLabel, type Row } from './rows.ts';

const joined = (first: Cell, rest: Cell): Cell => ({
  ...first,
  text: `${first.text} ${rest.text}`,
  right: rest.right,
  bottom: rest.bottom,
  doubtful: first.doubtful?.concat(rest.doubtful ?? []),
});

const isUnder = (cell: Cell, above: Cell) =>
  Math.abs(cell.left - above.left) < 0.7 * tallnessOf(cell) &&
  cell.top - above.bottom < 1.2 * tallnessOf(cell);

/** Whether the cell's first word would have run past `edge` on the line above. */
function didNotFit({ text, left, right }: Cell, above: Cell, edge: number): boolean {
  const [word = ''] = text.split(' ');
  // The longest value sets the edge, so it would seem full even in a list of one name to a line.
  const isNewItem = above.right >= edge && /^(?:\d\W|श्री|सौ|Mrs?\b|[(])/.test(text);
  return !isNewItem && above.right + ((right - left) * (word.length + 1)) / text.length > edge;
}

export function unwrapped(block: Row[]): Row[] {
  const { right: edge } = around(block.flat());
  const rows: Row[] = [];
  for (const row of block) {
    const [cell, beside] = row;
    const [label, value, third] = rows.at(-1) ?? [];
    const isAfterPair = label && value && !third && !beside;
    if (
      isAfterPair &&
      isUnder(cell, label) &&
      !isLabel(cell) &&
      !isLabel(label) &&
      isLabel(joined(label, cell))
    ) {
      rows.splice(-1, 1, [
        { ...joined(label, cell), right: label.right, bottom: label.bottom },
        value,
      ]);
    } else if (
      isAfterPair &&
      isUnder(cell, value) &&
      !isLabel(cell) &&
      didNotFit(cell, value, edge)
    ) {
      rows.splice(-1, 1, [label, joined(value, cell)]);
    } else rows.push(row);
  }
  return rows;
}
