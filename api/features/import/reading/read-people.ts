import type { ImportReport, RowReport } from '#shared/contracts/records/import-report.ts';
import { isInUse } from '#shared/profile/own-fields.ts';
import { textsIn } from '#api/platform/texts.ts';
import { readSheets } from '../sheets/read-sheets.ts';
import { UnusableFile } from '../sheets/unusable-file.ts';
import { parseCorrection, parseFill, parseValue } from './answers.ts';
import { fullNameOf } from '../../members/details.ts';
import type { Person } from './person.ts';
import type { ReadOptions } from './read-options.ts';
import { readTable, sameName, type TableRow } from './read-table.ts';
import { settleRepeats } from './repeats.ts';
import { tablesIn } from './tables.ts';
import { UnknownValues } from './unknown-values.ts';

/** With no `person`, the row is refused, unless it is `repeated` by a later one. */
export interface ReadRow extends Omit<RowReport, 'outcome'> {
  person?: Person;
  repeated: boolean;
}

export interface ReadFile extends Pick<ImportReport, 'tables' | 'unknownValues'> {
  rows: ReadRow[];
}

/** The file's people, each still beside the cells that they came from. */
export async function readRegister(bytes: Buffer, given: ReadOptions) {
  const ownFields = given.additions.fields.filter(isInUse);
  const options = { ...given, additions: { ...given.additions, fields: ownFields } };
  const { limits, language } = options;
  const corrections = options.columns.map((line) => parseCorrection(line, ownFields));
  const unknownValues = new UnknownValues(
    options.values.map((line) => parseValue(line, ownFields)),
  );

  const sheets = await readSheets(bytes, limits);
  const sheetNames = sheets.map(({ name }) => name);
  const unknown = options.sheets.find((name) => !sheetNames.some((each) => sameName(name, each)));
  if (unknown) throw new UnusableFile('unknownSheet', { name: unknown });
  const fills = options.fill.map((line) => parseFill(line, sheetNames));
  const tables = sheets.flatMap(tablesIn);
  if (tables.length === 0) throw new UnusableFile('empty');

  let room = limits.rows;
  const read = tables.map((table) => {
    const result = readTable(table, options, { corrections, fills, unknownValues }, room);
    room -= result.rows.length;
    return result;
  });
  const unused = corrections.find(({ used }) => !used);
  if (unused) throw new UnusableFile('unknownColumn', { name: unused.column });

  const rows = read.flatMap((table) => table.rows);
  settleRepeats(rows, textsIn(language));
  const reports = read.map(({ report }) => report);
  return { sheets, tables: reports, rows, unknownValues: unknownValues.list(language) };
}

const withoutCells = ({ sheet, row, person, problems, refused, repeated }: TableRow): ReadRow => ({
  sheet,
  row,
  name: fullNameOf(person.details),
  person: refused || repeated ? undefined : person,
  repeated,
  problems: problems.map(({ column, given, cause }) => ({ column, given, cause })),
});

/** Everything that can be known from the file alone. It touches no database. */
export async function readPeople(bytes: Buffer, options: ReadOptions): Promise<ReadFile> {
  const { tables, rows, unknownValues } = await readRegister(bytes, options);
  return { tables, unknownValues, rows: rows.map(withoutCells) };
}
