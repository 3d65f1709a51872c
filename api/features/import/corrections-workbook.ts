import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Style } from 'exceljs';
import type { TableReport } from '#shared/contracts/records/import-report.ts';
import { textsIn, type Texts } from '#api/platform/texts.ts';
import { textValue } from '../office/exports/xlsx.ts';
import { kindOf } from './reading/columns.ts';
import { isProblemsHeading } from './reading/headings.ts';
import type { ReadOptions } from './reading/read-options.ts';
import { readRegister } from './reading/read-people.ts';
import type { TableRow } from './reading/read-table.ts';
import { isTimeOfDay, type Cell, type Sheet } from './sheets/sheet.ts';

const DAYS_FROM_1900_TO_1904 = 1462;
const MARKED = { type: 'pattern', pattern: 'solid', fgColor: { argb: 'FFFFE699' } } as const;

// exceljs recognises a style by its identity, so each is made once.
const stylesOf = (numFmt: string): Partial<Style>[] => [{ numFmt }, { numFmt, fill: MARKED }];
/** `@` keeps a cell text even after someone edits it. */
const STYLES = {
  text: stylesOf('@'),
  number: stylesOf('General'),
  day: stylesOf('dd mmm yyyy'),
  time: stylesOf('hh:mm'),
};
const HEADING_STYLE = { numFmt: '@', font: { name: 'Calibri', size: 11, bold: true } };

function styleOf(cell: Cell, marked: boolean) {
  if (cell instanceof Date) return STYLES[isTimeOfDay(cell) ? 'time' : 'day'][Number(marked)];
  // A number that has to be typed again is typed as text.
  return STYLES[typeof cell === 'number' && !marked ? 'number' : 'text'][Number(marked)];
}

/** The cells, changed only where this workbook would otherwise be read differently from the file. */
function cellsOf({ cells, columns, problems }: TableRow, sheet: Sheet): Cell[] {
  const copy = [...cells];
  for (const { index, meaning } of columns) {
    const cell = cells[index];
    const isDay = ['date', 'paidUntil'].includes(kindOf(meaning)) && /^\d{5}$/.test(String(cell));
    if (sheet.from1904 && isDay) copy[index] = Number(cell) + DAYS_FROM_1900_TO_1904;
    // As text, a doubtful 5.1 would be believed.
    const doubtful = meaning === 'height' && problems.some(({ at }) => at === index);
    if (doubtful && /^\d[.,]10?$/.test(String(cell))) copy[index] = Number(`${String(cell)[0]}.1`);
  }
  return copy;
}

/** Where the column of problems goes, and whether the sheet has one from an earlier round. */
function placeOfProblems({ rows, format }: Sheet, headingRows: number[]) {
  const headings = headingRows.map((number) => rows[number - 1] ?? []);
  const earlier = headings[0]?.findIndex(isProblemsHeading) ?? -1;
  if (earlier >= 0) return { at: earlier, replaces: 1 };
  const at = (format === 'csv' ? headings : rows).reduce(
    (most, cells) => Math.max(most, cells.length),
    0,
  );
  return { at, replaces: 0 };
}

const problemsText = ({ problems }: TableRow) =>
  problems.map(({ column, cause }) => (column ? `${column}: ${cause}` : cause)).join(' | ') || null;

/** Each row as it is to be written. With no headings, the marked cells must speak for themselves. */
function* linesOf(sheet: Sheet, tables: TableReport[], rows: TableRow[], t: Texts) {
  const headingRows = tables.flatMap((table) => (table.skipped ? [] : table.headingRow || []));
  const { at, replaces } = placeOfProblems(sheet, headingRows);
  const byNumber = new Map(rows.map((row) => [row.row, row]));
  for (const [index, original = []] of sheet.rows.entries()) {
    const row = byNumber.get(index + 1);
    const isHeading = headingRows.includes(index + 1);
    const cells = row ? cellsOf(row, sheet) : [...original];
    const problems = row && !row.repeated ? row.problems : [];
    const marked = new Set(problems.map((problem) => problem.at));
    if (headingRows.length > 0 && (row || isHeading)) {
      const text = row
        ? problems.length > 0
          ? problemsText(row)
          : null
        : t('api-import:problems');
      cells.length = Math.max(cells.length, at);
      cells.splice(at, replaces, text);
      if (problems.length > 0) marked.add(at);
    }
    yield { cells, marked, isHeading, hidden: Boolean(row) && problems.length === 0 };
  }
}

/**
 * The whole file again, with each problem's cell marked and its cause at the end of the row. The
 * other rows are hidden rather than left out, so that it can be imported in the file's place.
 */
export async function correctionsWorkbook(bytes: Buffer, options: ReadOptions): Promise<Buffer> {
  const { sheets, tables, rows } = await readRegister(bytes, options);
  const { default: excel } = await import('exceljs');
  const stream = new PassThrough();
  const written = buffer(stream);
  const book = new excel.stream.xlsx.WorkbookWriter({
    stream,
    useStyles: true,
    useSharedStrings: true,
  });
  book.creator = book.lastModifiedBy = 'Sobat';

  for (const sheet of sheets) {
    const isOfSheet = (each: { sheet: string }) => each.sheet === sheet.name;
    const page = book.addWorksheet(sheet.name, {
      state: sheet.hidden ? 'hidden' : 'visible',
      properties: { defaultColWidth: 18 },
    });
    const lines = linesOf(
      sheet,
      tables.filter(isOfSheet),
      rows.filter(isOfSheet),
      textsIn(options.language),
    );
    for (const { cells, marked, isHeading, hidden } of lines) {
      const row = page.addRow([]);
      row.hidden = hidden;
      for (const [index, value = null] of cells.entries()) {
        if (value === null) continue;
        const cell = row.getCell(index + 1);
        cell.value = typeof value === 'string' ? textValue(value) : value;
        cell.style = (isHeading ? HEADING_STYLE : styleOf(value, marked.has(index))) ?? {};
      }
      row.commit();
    }
    page.commit();
  }
  await book.commit();
  return written;
}
