import type { TableReport } from '#shared/contracts/records/import-report.ts';
import { FILLED_FIELDS, type FilledField } from '#shared/domain/import.ts';
import { cleanText } from '#shared/domain/input/clean.ts';
import { textsIn } from '#api/platform/texts.ts';
import { cellText, type Cell } from '../sheets/sheet.ts';
import { UnusableFile } from '../sheets/unusable-file.ts';
import { fillFor, type Correction, type Fill } from './answers.ts';
import { genderInCaption } from './captions.ts';
import {
  columnsOf,
  holdsPhones,
  isFullExport,
  kindOf,
  looksLikePhones,
  type Column,
} from './columns.ts';
import { describeColumn } from './describe-column.ts';
import { isProblemsHeading } from './headings.ts';
import { readPerson, type Person, type RowRules } from './person.ts';
import type { ReadOptions } from './read-options.ts';
import { columnReader } from './readers.ts';
import { RowReading, type RowProblem } from './row-reading.ts';
import { languageOf } from './sheet-language.ts';
import type { Row, Table } from './tables.ts';
import type { UnknownValues } from './unknown-values.ts';

export interface TableRow {
  sheet: string;
  row: number;
  cells: Cell[];
  columns: Column[];
  person: Person;
  problems: RowProblem[];
  refused: boolean;
  /** A later row is the same person. */
  repeated: boolean;
  unanswered: FilledField[];
}

export interface Answers {
  corrections: Correction[];
  fills: Fill[];
  unknownValues: UnknownValues;
}

export const sameName = (a: string, b: string) =>
  cleanText(a).toLowerCase() === cleanText(b).toLowerCase();

const nameColumnOf = (columns: Column[]) =>
  columns.find(({ meaning }) => ['fullName', 'surnameFirst', 'firstName'].includes(meaning));

const hasBirthDates = (columns: Column[]) =>
  columns.some(({ meaning }) => meaning === 'dateOfBirth');

function whySkipped({ sheet }: Table, columns: Column[], chosen: string[]): TableReport['skipped'] {
  if (chosen.length === 0 && sheet.hidden) return 'hidden';
  if (chosen.length > 0 && !chosen.some((name) => sameName(name, sheet.name))) return 'notChosen';
  if (columns.some(({ meaning }) => holdsPhones(meaning))) return null;
  // Names alone may be a list of fees, and numbers under an unknown heading may be anyone's.
  const isRegister = nameColumnOf(columns) && hasBirthDates(columns);
  return isRegister && !columns.some(looksLikePhones) ? null : 'noMobile';
}

const OF_NO_PERSON = /^(?:ignore|note|remark|oldNumber|photo|age|salary|\w*income)$/i;

/** A number on an unused line, a subheading or a sum: nothing that could be a person. */
function isFiller({ cells }: Row, columns: Column[]): boolean {
  const filled = columns.filter(({ index }) => (cells[index] ?? null) !== null);
  return (
    filled.every(({ meaning }) => OF_NO_PERSON.test(kindOf(meaning))) &&
    filled.filter(({ index }) => /\p{L}/u.test(cellText(cells[index]))).length <= 1
  );
}

/**
 * A separator inside a cell with no quotes around it has pushed the later cells along. In the
 * workbook of corrections, those that are left over come after the column of problems.
 */
function isShifted({ sheet, headings }: Table, { cells }: Row): boolean {
  const width =
    sheet.format === 'csv'
      ? headings.cells.length
      : headings.cells.findIndex(isProblemsHeading) + 1;
  return width > 0 && cells.slice(width).some((cell) => cell !== null);
}

/** What no one is listed without, and some rows do not give. */
function questionsOn(columns: Column[], rows: TableRow[], { fills }: RowRules) {
  const lacking = (field: FilledField) => rows.filter((row) => row.unanswered.includes(field));
  const questions: TableReport['missing'] = [
    { field: 'fullName', rows: nameColumnOf(columns) ? 0 : rows.length, answer: null },
    { field: 'dateOfBirth', rows: hasBirthDates(columns) ? 0 : rows.length, answer: null },
    ...FILLED_FIELDS.map((field) => ({
      field,
      rows: lacking(field).length,
      answer: fills[field] ?? null,
    })),
  ];
  return questions.filter((question) => question.rows > 0);
}

/** `room` is how many more rows the file may have. */
export function readTable(table: Table, options: ReadOptions, answers: Answers, room: number) {
  const { sheet, headings, passedOver } = table;
  const { language, dates, today, minimumAge, additions } = options;
  const t = textsIn(language);
  const plain = columnsOf(table, answers.corrections, additions.fields);
  const context = { sheet, columns: plain, dates, today, castes: additions.castes };
  const columns = plain.map((column) => ({ ...column, ...columnReader(column, context) }));
  const skipped = whySkipped(table, columns, options.sheets);
  const fillers = new Set(skipped ? [] : table.rows.filter((row) => isFiller(row, columns)));
  const filled = table.rows.filter((row) => !fillers.has(row));
  if (!skipped && filled.length > room)
    throw new UnusableFile('tooManyRows', { ...options.limits });

  const rules: RowRules = {
    today,
    minimumAge,
    language: options.peopleLanguage ?? languageOf(table),
    sheetName: sheet.name,
    isFullExport: isFullExport(columns),
    gender: genderInCaption(nameColumnOf(columns)?.heading ?? '') ?? genderInCaption(sheet.name),
    fills: Object.fromEntries(
      FILLED_FIELDS.map((each) => [each, fillFor(table, each, answers.fills)]),
    ),
  };
  const rows = (skipped ? [] : filled).map((row): TableRow => {
    const reading = new RowReading(row, columns, t);
    const shifted = isShifted(table, row);
    if (shifted) reading.refuse(undefined, { cause: 'shifted' });
    else reading.readCells(answers.unknownValues);
    const { person, unanswered } = readPerson(reading, rules);
    const { problems, refused } = reading;
    return {
      sheet: sheet.name,
      row: row.number,
      cells: row.cells,
      columns,
      person,
      refused,
      repeated: false,
      unanswered: refused ? [] : unanswered,
      problems: shifted ? problems.slice(0, 1) : problems,
    };
  });

  const countOf = (gender: string) =>
    rows.filter(({ person }) => person.details.personalDetails?.gender === gender).length;
  const report: TableReport = {
    sheet: sheet.name,
    headingRow: headings.number,
    rows: filled.length,
    skipped,
    language: rules.language,
    men: countOf('Male'),
    women: countOf('Female'),
    missing: questionsOn(columns, rows, rules),
    columns: columns.map((column) => describeColumn(column, language)),
    passedOver: [...passedOver, ...[...fillers].map((row) => row.number)].sort((a, b) => a - b),
  };
  return { report, rows };
}
