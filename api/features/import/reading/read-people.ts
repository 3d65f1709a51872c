import type { TableReport } from '#shared/contracts/records/import-report.ts';
import type { DateOrder, ImportLimits } from '#shared/domain/import.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { Additions } from '#shared/contracts/calls/site/additions.ts';
import { isInUse } from '#shared/profile/own-fields.ts';
import { textsIn, type Texts } from '#api/platform/texts.ts';
import { readSheets } from '../sheets/read-sheets.ts';
import { cellText, type Sheet } from '../sheets/sheet.ts';
import { UnusableFile } from '../sheets/unusable-file.ts';
import { columnsOf, parseCorrection, type Column } from './columns.ts';
import { describeColumn, shortened } from './describe-column.ts';
import { readPerson, type ReadRow, type RowRules } from './person.ts';
import { columnReader } from './readers.ts';
import { tablesIn, type Row, type Table } from './tables.ts';

/** Plain data, since it is sent to another process. */
export interface ReadOptions extends Omit<RowRules, 't'> {
  limits: ImportLimits;
  /** Of the report. */
  language: Language;
  columns: string[];
  sheets: string[];
  dates?: DateOrder | null;
  additions: Additions;
}

export interface ReadFile {
  tables: TableReport[];
  rows: ReadRow[];
}

const sameName = (a: string, b: string) =>
  cleanText(a).toLowerCase() === cleanText(b).toLowerCase();

function whySkipped(sheet: Sheet, columns: Column[], chosen: string[]): TableReport['skipped'] {
  if (chosen.length === 0 && sheet.hidden) return 'hidden';
  if (chosen.length > 0 && !chosen.some((name) => sameName(name, sheet.name))) return 'notChosen';
  return columns.some(({ meaning }) => meaning === 'mobileNumber') ? null : 'noMobile';
}

/** A serial number on an unused line, a subheading or a sum: nothing that could be a person. */
function isFiller({ cells }: Row, columns: Column[]): boolean {
  const filled = columns.filter(({ index }) => (cells[index] ?? null) !== null);
  const onlySums = filled.every(({ meaning }) => /^(?:ignore|note|age|\w*income)$/i.test(meaning));
  return (
    onlySums && filled.filter(({ index }) => /\p{L}/u.test(cellText(cells[index]))).length <= 1
  );
}

/** A separator inside a cell with no quotes around it has pushed the later cells along. */
const isShifted = ({ sheet, headings }: Table, { cells }: Row) =>
  sheet.format === 'csv' &&
  headings.number > 0 &&
  cells.slice(headings.cells.length).some((cell) => cell !== null);

/** The first row with a number or an address keeps it. Brothers and sisters often share an email. */
function settleRepeats(rows: ReadRow[], t: Texts): void {
  const firstWith = new Map<string, ReadRow>();
  const placeOf = (first: ReadRow, { sheet }: ReadRow) => ({
    row: first.sheet === sheet ? first.row : `${first.row} (${first.sheet})`,
  });
  for (const row of rows) {
    const { person, problems } = row;
    if (!person) continue;
    const { mobileNumber, email } = person;
    const sameMobile = firstWith.get(mobileNumber);
    const sameEmail = email && firstWith.get(email);
    if (sameMobile) {
      const cause = t('api-import:sameMobile', placeOf(sameMobile, row));
      row.problems = [{ column: t('fields:mobileNumber'), given: mobileNumber, cause }];
      delete row.person;
      continue;
    }
    firstWith.set(mobileNumber, row);
    if (sameEmail) {
      const cause = t('api-import:sameEmail', placeOf(sameEmail, row));
      problems.push({ column: t('fields:email'), given: email, cause });
      person.notes.push(`${t('fields:email')}: ${email}`);
      person.email = null;
    } else if (email) firstWith.set(email, row);
  }
}

/** Everything that can be known from the file alone. It touches no database. */
export async function readPeople(bytes: Buffer, options: ReadOptions): Promise<ReadFile> {
  const { limits, language, dates, today } = options;
  const t = textsIn(language);
  const rules = { ...options, t };
  const { fields, castes } = options.additions;
  const ownFields = fields.filter(isInUse);
  const corrections = options.columns.map((line) => parseCorrection(line, ownFields));
  const sheets = await readSheets(bytes, limits);
  const unknown = options.sheets.find((name) => !sheets.some((each) => sameName(name, each.name)));
  if (unknown) throw new UnusableFile('unknownSheet', { name: unknown });
  const tables = sheets.flatMap(tablesIn);
  if (tables.length === 0) throw new UnusableFile('empty');

  const file: ReadFile = { tables: [], rows: [] };
  for (const table of tables) {
    const { sheet, headings, passedOver } = table;
    const plain = columnsOf(table, corrections, ownFields);
    const context = { sheet, columns: plain, dates, today, castes };
    const columns = plain.map((column) => ({ ...column, ...columnReader(column, context) }));
    const skipped = whySkipped(sheet, columns, options.sheets);
    const fillers = new Set(skipped ? [] : table.rows.filter((row) => isFiller(row, columns)));
    const rows = table.rows.filter((row) => !fillers.has(row));
    file.tables.push({
      sheet: sheet.name,
      headingRow: headings.number,
      rows: rows.length,
      skipped,
      columns: columns.map((column) => describeColumn(column, language)),
      passedOver: [...passedOver, ...[...fillers].map((row) => row.number)].sort((a, b) => a - b),
    });
    if (skipped) continue;
    if (file.rows.length + rows.length > limits.rows) {
      throw new UnusableFile('tooManyRows', { ...limits });
    }
    for (const row of rows) {
      const { person, problems } = isShifted(table, row)
        ? { problems: [{ column: '', given: '', cause: t('api-import:cause.shifted') }] }
        : readPerson(row, columns, rules);
      for (const problem of problems) problem.given = shortened(problem.given);
      file.rows.push({ sheet: sheet.name, row: row.number, person, problems });
    }
  }

  const unused = corrections.find(({ used }) => !used);
  if (unused) throw new UnusableFile('unknownColumn', { name: unused.column });
  settleRepeats(file.rows, t);
  return file;
}
