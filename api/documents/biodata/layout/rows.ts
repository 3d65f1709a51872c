import { labelOf } from '#api/domain/biodata/labels.ts';
import { wordsIn } from '#api/domain/biodata/text.ts';
import { levelness, middleOf, type Cell } from '../cell.ts';

/** Cells that are level with each other, from left to right. */
export type Row = [Cell, ...Cell[]];

export function rowsOf(cells: readonly Cell[]): Row[] {
  const rows: Row[] = [];
  for (const cell of cells.toSorted((one, other) => middleOf(one) - middleOf(other))) {
    const row = rows.at(-1);
    const isBeside = (other: Cell) => cell.left >= other.right - 2 || cell.right <= other.left + 2;
    if (row?.every(isBeside) && row.some((other) => levelness(cell, other) > 0.55)) row.push(cell);
    else rows.push([cell]);
  }
  for (const row of rows) row.sort((one, other) => one.left - other.left);
  return rows;
}

const COLON = /:(?!\d)/;

/** Whether a cell is a label, or begins with one and a colon. */
export const isLabel = ({ text }: Cell) =>
  /^\D{2,30}:(?!\d)/.test(text) || labelOf(wordsIn(text.split(COLON)[0] ?? '')) !== undefined;

export const hasValue = ([first, second]: Row) =>
  second !== undefined || /[\p{L}\p{N}]/u.test(first.text.split(COLON)[1] ?? '');
