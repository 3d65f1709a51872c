import { Readable } from 'node:stream';
import { stringify, type Options } from 'csv-stringify/sync';
import type { Sheet } from './sheet.ts';

const OPTIONS: Options = {
  record_delimiter: 'windows',
  // An apostrophe goes before =, +, -, @, their full-width forms, a tab or a carriage return.
  escape_formulas: true,
  // Some spreadsheets also split at a semicolon, which would start a cell in mid-text.
  quoted_string: true,
  // Or a row of one empty cell would be a blank line, which readers skip.
  quoted_empty: true,
};

async function* chunks({ columns, batches }: Sheet) {
  // Without the byte-order mark Excel garbles Devanagari.
  yield stringify([columns.map(({ heading }) => heading)], { ...OPTIONS, bom: true });
  for await (const rows of batches) yield stringify(rows, OPTIONS);
}

export const csvStream = (sheet: Sheet) => Readable.from(chunks(sheet), { objectMode: false });
