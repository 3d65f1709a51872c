import { CsvError, parse } from 'csv-parse/sync';
import { meaningOf } from '../reading/headings.ts';
import { decodeText } from './decode-text.ts';
import type { Cell, Sheet } from './sheet.ts';
import { UnusableFile } from './unusable-file.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const SAMPLE_ROWS = 50;
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i;
/** What is left of Devanagari in a file saved as plain CSV. One "???" may only mean "unknown". */
const LOST_WORD = /\?{2,}/g;
const MOST_LOST_WORDS = 2;

const split = (text: string, delimiter: string, to?: number): string[][] =>
  parse(text, {
    delimiter,
    to,
    record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
    relax_column_count: true,
    // For heights such as 5'4".
    relax_quotes: true,
    // Or a space before a quoted cell would make the quote part of its text.
    ltrim: delimiter !== '\t',
  });

/** Known headings count most, then rows that agree on a width, as commas in addresses do not. */
function fitOf(text: string, separator: string): number {
  try {
    const rows = split(text, separator, SAMPLE_ROWS).filter((row) => row.length > 1);
    const fits = rows.map((row) => {
      const headings = row.filter((cell) => meaningOf(cell)).length;
      const alike = rows.filter(({ length }) => length === row.length).length;
      return headings * 1_000_000 + alike * 1000 + row.length;
    });
    return Math.max(0, ...fits);
  } catch {
    return 0;
  }
}

function findSeparator(text: string): string {
  const fits = SEPARATORS.map((separator) => fitOf(text, separator));
  const best = Math.max(...fits);
  // If none fits, the first one present at least names the row that is broken.
  const found =
    best > 0 ? SEPARATORS[fits.indexOf(best)] : SEPARATORS.find((each) => text.includes(each));
  return found ?? ',';
}

function splitOrRefuse(text: string, separator: string): string[][] {
  try {
    return split(text, separator);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new UnusableFile('openQuote', { row: Number(error.records) + 1 });
  }
}

/** A quote left open takes in the rows after it, up to the next quote. */
const holdsRows = (cell: string, separator: string) =>
  cell
    .split(/[\r\n]/)
    .slice(1)
    .some(
      (line) =>
        line.split(separator).some((part) => /^"?\d{10}"?$/.test(part)) && line.includes(separator),
    );

/** Undoes the two ways in which programs keep Excel from working a cell out: ="0123" and '=text. */
function cellOf(text: string): Cell {
  const plain = text.trim().replace(/^="(.*)"$/s, '$1');
  return plain.replace(/^'(?=[=+\-@\d＝＋－＠])/, '') || null;
}

export function readCsv(bytes: Buffer): Sheet {
  const whole = decodeText(bytes);
  const [line = '', named] = SEPARATOR_LINE.exec(whole) ?? [];
  const text = whole.slice(line.length);
  const separator = named ?? findSeparator(text);
  const rows = splitOrRefuse(text, separator);

  const rowWith = (test: (cell: string) => boolean) => rows.findIndex((row) => row.some(test)) + 1;
  const swallowing = rowWith((cell) => /[\r\n]/.test(cell) && holdsRows(cell, separator));
  if (swallowing > 0) throw new UnusableFile('openQuote', { row: swallowing });
  // A file that still holds Devanagari cannot have lost it in saving.
  if ((text.match(LOST_WORD)?.length ?? 0) > MOST_LOST_WORDS && !/[ऀ-ॿ]/.test(text)) {
    throw new UnusableFile('questionMarks', { row: rowWith((cell) => cell.includes('??')) });
  }
  const cells = rows.map((row) => row.map(cellOf));
  return { name: 'CSV', format: 'csv', hidden: false, from1904: false, rows: cells };
}
