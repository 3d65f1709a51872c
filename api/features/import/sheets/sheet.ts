/** A `Date`'s UTC fields are what the cell shows. Text is never blank: that is `null`. */
export type Cell = string | number | Date | null;

export interface Sheet {
  name: string;
  format: 'csv' | 'xlsx';
  hidden: boolean;
  /** Day numbers count from 1904, as in workbooks from old Macs. */
  from1904: boolean;
  /** Empty ones too, so that an index gives the spreadsheet's row number. */
  rows: Cell[][];
}

/** 0 gives A, and 26 gives AA. */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}

/** A gives 0, and AA gives 26. */
export const columnIndex = (letters: string) =>
  Buffer.from(letters).reduce((number, letter) => number * 26 + letter - 64, 0) - 1;

/** Excel keeps a time of day as a date at the very start of its calendar. */
export const isTimeOfDay = (date: Date) => date.getUTCFullYear() < 1905;

export function cellText(cell: Cell | undefined): string {
  if (cell instanceof Date) {
    const written = cell.toISOString();
    return isTimeOfDay(cell) ? written.slice(11, 16) : written.slice(0, 10);
  }
  // Excel shows 15 digits, and a formula's result may be off beyond them.
  return typeof cell === 'number' ? String(Number(cell.toPrecision(15))) : (cell ?? '');
}
