import { XLSX_TYPE } from '#shared/contracts/schema/output.ts';
import type { Input } from '#shared/contracts/table.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { CONSOLE_LIMITS } from '#shared/domain/import.ts';
import type { UploadedFile } from '#api/platform/http/upload-body.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Origin, Routes } from '../access/handlers.ts';
import { readAdditions, readOwnFields } from '../members/additions.ts';
import { latestImports } from './import-record.ts';
import { addPhoto } from './photos/add-photo.ts';
import { matchPhotos } from './photos/match.ts';
import { readInChildProcess } from './read-in-child-process.ts';
import type { ReadOptions } from './reading/read-options.ts';
import { runImport, type Writing } from './run-import.ts';
import { templateWorkbook } from './template.ts';
import { undoImport } from './undo.ts';

const MOST_ROWS_REPORTED = 2000;
const MOST_ROWS_OF_A_CAUSE = 200;

interface Upload {
  app: Scope;
  input: Input<'/admin/import/check'>;
  file: UploadedFile;
  origin: Origin;
}

const linesOf = (text: string | null | undefined) => text?.split('\n').filter(Boolean) ?? [];

async function jobOf({ app, input, file, origin }: Upload) {
  const options: ReadOptions = {
    limits: CONSOLE_LIMITS,
    language: origin.language,
    peopleLanguage: input.language,
    columns: linesOf(input.columns),
    sheets: linesOf(input.sheets),
    values: linesOf(input.values),
    fill: linesOf(input.fill),
    dates: input.dates,
    today: dayInIndia(app.now()),
    minimumAge: app.config.minimumAge,
    additions: await readAdditions(app),
  };
  return { bytes: file.bytes, options };
}

async function importUpload(upload: Upload, writing?: Writing) {
  const { app, input, origin } = upload;
  const read = await readInChildProcess({ task: 'people', ...(await jobOf(upload)) });
  const report = await runImport(app, read, {
    language: origin.language,
    update: input.update,
    writing,
  });
  return {
    ...report,
    causes: report.causes.map((each) => ({
      ...each,
      rows: each.rows.slice(0, MOST_ROWS_OF_A_CAUSE),
    })),
    rows: report.rows.slice(0, MOST_ROWS_REPORTED),
  };
}

export const importRoutes = {
  '/admin/import/check': (call) => importUpload(call),

  '/admin/import/problems': async (call) => ({
    type: XLSX_TYPE,
    body: await readInChildProcess({ task: 'corrections', ...(await jobOf(call)) }),
    fileName: 'members-to-correct.xlsx',
  }),

  '/admin/import/run': (call) =>
    importUpload(call, {
      by: call.staff,
      invite: call.input.invite !== 'later',
      fileName: call.input.fileName,
    }),

  '/admin/imports': async ({ app }) => ({ imports: await latestImports(app) }),

  '/admin/import/undo': ({ app, staff, input }) =>
    undoImport(app, staff, input.importId, input.after),

  '/admin/import/photos/match': async ({ app, input }) => ({
    matches: await matchPhotos(app, input.files),
  }),

  '/admin/import/photos/add': async ({ app, staff, input, file }) => ({
    outcome: await addPhoto(app, staff, { ...input, bytes: file.bytes }),
  }),

  '/admin/import/template': async ({ app, origin }) => ({
    type: XLSX_TYPE,
    body: await templateWorkbook(origin.language, await readOwnFields(app)),
    fileName: 'members-template.xlsx',
  }),
} satisfies Routes;
