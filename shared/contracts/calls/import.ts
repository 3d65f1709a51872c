import { DATE_ORDERS } from '#shared/domain/import.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { owners } from '../access.ts';
import type { Calls } from '../contract.ts';
import { importReport } from '../records/import-report.ts';
import { body, optional } from '../schema/input.ts';
import { choice, paragraphs } from '../schema/kinds.ts';
import { XLSX_TYPE } from '../schema/output.ts';

const howToRead = {
  /** A line for each correction: `Contact=mobileNumber`, `C=ignore` or `Brides!C3=note`. */
  columns: optional(paragraphs(8000)),
  /** A line for each sheet to read. Left out, it is every sheet that is not hidden. */
  sheets: optional(paragraphs(1000)),
  dates: optional(choice(DATE_ORDERS)),
};

export const importCalls = {
  '/admin/import/check': {
    method: 'POST',
    summary: 'Read a CSV or XLSX `file` of members and say what importing would do. Writes nothing',
    access: owners,
    upload: true,
    input: body(howToRead),
    output: importReport,
  },
  '/admin/import/run': {
    method: 'POST',
    summary: 'Add the people in `file` who are not members yet. Safe to repeat',
    access: owners,
    upload: true,
    input: body({
      ...howToRead,
      /** For rows that name none. Left out, it is the caller's. */
      language: optional(choice(LANGUAGES)),
      /** `later` emails no one until an owner says so. */
      invite: optional(choice(['now', 'later'] as const)),
    }),
    output: importReport,
  },
  '/admin/import/template': {
    method: 'POST',
    summary: "An empty workbook with every heading, in the caller's language",
    access: owners,
    input: body({}),
    output: { contentTypes: [XLSX_TYPE] },
  },
} as const satisfies Calls;
