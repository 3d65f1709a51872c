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
  /** A line for each unknown value: `marriageStatus:पुनर्विवाह=Divorced`. */
  values: optional(paragraphs(8000)),
  /** A line for each answer to what rows do not say: `gender=Female`, `Brides!marriageStatus=Single`. */
  fill: optional(paragraphs(2000)),
  /** For rows that name none. Left out, it is the language that the sheet is written in. */
  language: optional(choice(LANGUAGES)),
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
  '/admin/import/problems': {
    method: 'POST',
    summary: '`file` as a workbook with its problems marked, to correct and import. Writes nothing',
    access: owners,
    upload: true,
    input: body(howToRead),
    output: { contentTypes: [XLSX_TYPE] },
  },
  '/admin/import/run': {
    method: 'POST',
    summary: 'Add the people in `file` who are not members yet. Safe to repeat',
    access: owners,
    upload: true,
    input: body({
      ...howToRead,
      /** `later` emails no one until an owner says so. */
      invite: optional(choice(['now', 'later'] as const)),
    }),
    output: importReport,
  },
  '/admin/import/template': {
    method: 'POST',
    summary: "An empty workbook with every heading, in the caller's language",
    access: owners,
    output: { contentTypes: [XLSX_TYPE] },
  },
} as const satisfies Calls;
