import excel from 'exceljs';
import { LEGAL_MINIMUM_AGE } from '#shared/domain/age.ts';
import { CONSOLE_LIMITS, type UpdateMode } from '#shared/domain/import.ts';
import type { Scope } from '#api/platform/services.ts';
import { readAdditions } from '../members/additions.ts';
import type { ReadOptions } from './reading/read-options.ts';
import { readPeople } from './reading/read-people.ts';
import { runImport } from './run-import.ts';

export const READ_OPTIONS: ReadOptions = {
  limits: CONSOLE_LIMITS,
  language: 'en',
  columns: [],
  sheets: [],
  values: [],
  fill: [],
  today: '2027-03-10',
  minimumAge: LEGAL_MINIMUM_AGE,
  additions: { fields: [], castes: [] },
};

export const readFile = (file: string | Buffer, options: Partial<ReadOptions> = {}) =>
  readPeople(Buffer.from(file), { ...READ_OPTIONS, ...options });

/** As the command does it, with no process of its own for the reading. */
export const importFile = async (scope: Scope, file: string | Buffer, invite = true) =>
  runImport(scope, await readFile(file), { language: 'en', writing: { by: 'system', invite } });

export const updateFrom = async (scope: Scope, file: string | Buffer, update: UpdateMode = 'yes') =>
  runImport(scope, await readFile(file, { additions: await readAdditions(scope) }), {
    language: 'en',
    update,
    writing: { by: 'system', invite: false },
  });

export async function workbook(
  sheets: Record<string, excel.CellValue[][]>,
  adjust?: (book: excel.Workbook) => void,
): Promise<Buffer> {
  const book = new excel.Workbook();
  for (const [name, rows] of Object.entries(sheets)) book.addWorksheet(name).addRows(rows);
  adjust?.(book);
  return Buffer.from(await book.xlsx.writeBuffer());
}
