import { importCalls } from '#shared/contracts/calls/import.ts';
import type { Input } from '#shared/contracts/table.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { CONSOLE_LIMITS } from '#shared/domain/import.ts';
import type { UploadedFile } from '#api/platform/http/upload-body.ts';
import type { Scope } from '#api/platform/services.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Origin, Routes } from '../access/handlers.ts';
import { readAdditions, readOwnFields } from '../members/additions.ts';
import type { AddOptions } from './add-people.ts';
import { readInChildProcess } from './read-in-child-process.ts';
import { runImport } from './run-import.ts';
import { templateWorkbook } from './template.ts';

const MOST_ROWS_REPORTED = 2000;

interface Upload {
  app: Scope;
  input: Input<'/admin/import/check'>;
  file: UploadedFile;
  origin: Origin;
}

const linesOf = (text: string | null | undefined) => text?.split('\n').filter(Boolean) ?? [];

async function importUpload(
  { app, input, file, origin: { language } }: Upload,
  adding?: AddOptions,
) {
  const options = {
    limits: CONSOLE_LIMITS,
    language,
    columns: linesOf(input.columns),
    sheets: linesOf(input.sheets),
    dates: input.dates,
    today: dayInIndia(app.now()),
    minimumAge: app.config.minimumAge,
    additions: await readAdditions(app),
  };
  const read = await readInChildProcess({ bytes: file.bytes, options });
  const report = await runImport(app, read, textsIn(language), adding);
  return { ...report, rows: report.rows.slice(0, MOST_ROWS_REPORTED) };
}

export const importRoutes = {
  '/admin/import/check': (call) => importUpload(call),

  '/admin/import/run': (call) =>
    importUpload(call, {
      by: call.staff,
      language: call.input.language ?? call.origin.language,
      invite: call.input.invite !== 'later',
    }),

  '/admin/import/template': async ({ app, origin }) => ({
    type: importCalls['/admin/import/template'].output.contentTypes[0],
    body: await templateWorkbook(origin.language, await readOwnFields(app)),
    fileName: 'members-template.xlsx',
  }),
} satisfies Routes;
