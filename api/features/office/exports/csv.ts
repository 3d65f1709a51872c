import { Readable } from 'node:stream';
import Papa from 'papaparse';
import type { Cell, Sheet } from './sheet.ts';

const OPTIONS: Papa.UnparseConfig = {
  // An apostrophe goes before these. The library's own list lacks the full-width forms.
  escapeFormulae: /^[=+\-@\t\r＝＋－＠]/,
  // Some spreadsheets also split at a semicolon, which would start a cell in mid-text.
  quotes: (cell) => typeof cell === 'string',
};

function lines(rows: Cell[][]): string {
  // An empty cell is quoted too, or a row of one would be a blank line, which readers skip.
  const filled = rows.map((row) => row.map((cell) => cell ?? ''));
  return rows.length > 0 ? `${Papa.unparse(filled, OPTIONS)}\r\n` : '';
}

async function* chunks({ columns, batches }: Sheet) {
  // Without the byte-order mark Excel garbles Devanagari.
  yield Papa.BYTE_ORDER_MARK + lines([columns.map(({ heading }) => heading)]);
  for await (const rows of batches) yield lines(rows);
}

export const csvStream = (sheet: Sheet) => Readable.from(chunks(sheet), { objectMode: false });
