import { CsvError, parse } from 'csv-parse/sync';
import Papa from 'papaparse';
import { decodeText } from '#api/platform/decode-text.ts';
import { meaningOf } from '../reading/headings.ts';
import type { Cell, Sheet } from './sheet.ts';
import { UnusableFile } from './unusable-file.ts';

/** Devanagari in UTF-8, once it has been read as Windows-1252. */
const GARBLED = /à[¤¥]/;
/** A PDF, a web page saved as .xls, or the control bytes of a picture. */
// oxlint-disable-next-line no-control-regex -- they are what it looks for
const NOT_A_TABLE = /^\s*(?:%PDF|<[!?a-z]|\{\\rtf)|[\0-\x08]/i;
/** The NUL characters that a database with fixed widths leaves after a text. */
// oxlint-disable-next-line no-control-regex -- they are what it looks for
const PADDING = /(?<!\0)\0+(?=[\s,;|"]|$)/g;
const ANY_SEPARATOR = /[,;\t|]/;
const SAMPLE_LINES = 50;
const SEPARATOR_LINE = /^"?sep=(.)"?[,;\t]*(?:\r\n?|\n)/i;
/** What is left of Devanagari in a file saved as plain CSV. One "???" may only mean "unknown". */
const LOST_WORD = /\?{2,}/g;
const MOST_LOST_WORDS = 2;

function textOf(bytes: Buffer): string {
  const text = decodeText(bytes).replaceAll(PADDING, '');
  if (NOT_A_TABLE.test(text.slice(0, 2000)) || !/[,;|\t\d]/.test(text)) {
    throw new UnusableFile(text.trim() ? 'notSpreadsheet' : 'empty');
  }
  if (GARBLED.test(text)) throw new UnusableFile('garbled');
  return text;
}

/** A title would mislead Papa Parse, so it is shown only the line of headings, if we know any. */
function separatorOf(text: string): string {
  const lines = text.split(/[\r\n]+/, SAMPLE_LINES).filter((line) => ANY_SEPARATOR.test(line));
  const known = lines.map(
    (line) => line.split(ANY_SEPARATOR).filter((cell) => meaningOf(cell)).length,
  );
  const headings = lines[known.indexOf(Math.max(1, ...known))];
  return Papa.parse(headings ?? lines.join('\n')).meta.delimiter;
}

/** Not with Papa Parse, which misreads a space before a quoted cell, or text after its quotes. */
function split(text: string, delimiter: string): string[][] {
  try {
    return parse(text, {
      delimiter,
      record_delimiter: ['\r\r\n', '\r\n', '\n', '\r'],
      relax_column_count: true,
      // For heights such as 5'4".
      relax_quotes: true,
      // Or a space before a quoted cell would make the quote part of its text.
      ltrim: delimiter !== '\t',
    });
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
  const whole = textOf(bytes);
  const [line = '', named] = SEPARATOR_LINE.exec(whole) ?? [];
  const text = whole.slice(line.length);
  const separator = named ?? separatorOf(text);
  const rows = split(text, separator);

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
