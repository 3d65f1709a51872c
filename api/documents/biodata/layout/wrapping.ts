// A label or a value that was too long for its column is put back on one row.
import { around, tallnessOf, type Cell } from '../cell.ts';
import { isLabel, type Row } from './rows.ts';

/** In words. */
const LONGEST_LABEL = 6;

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

/** The row above, if `cell` ends its label. A label that fills its column runs into its value. */
function withWholeLabel([label, ...values]: Row, cell: Cell): Row | undefined {
  const words = label.text.split(' ');
  if (!isUnder(cell, label) || isLabel(label) || words.length > LONGEST_LABEL) return undefined;
  for (let cut = words.length; cut >= (values.length > 0 ? words.length : 2); cut--) {
    const whole = {
      ...label,
      text: [...words.slice(0, cut), cell.text].join(' '),
      bottom: cell.bottom,
    };
    const rest = words.slice(cut).join(' ');
    if (isLabel(whole) && (rest || values.length > 0))
      return [whole, ...(rest ? [{ ...label, text: rest }] : values)];
  }
  return undefined;
}

function withWholeValue([label, value, third]: Row, cell: Cell, edge: number): Row | undefined {
  const runsOn = value && !third && isUnder(cell, value) && didNotFit(cell, value, edge);
  return runsOn ? [label, joined(value, cell)] : undefined;
}

export function unwrapped(block: Row[]): Row[] {
  const { right: edge } = around(block.flat());
  const rows: Row[] = [];
  for (const row of block) {
    const [above, [cell, beside]] = [rows.at(-1), row];
    const whole =
      above &&
      !beside &&
      !isLabel(cell) &&
      (withWholeLabel(above, cell) ?? withWholeValue(above, cell, edge));
    if (whole) rows.splice(-1, 1, whole);
    else rows.push(row);
  }
  return rows;
}
