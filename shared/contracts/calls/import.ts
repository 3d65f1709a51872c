import { DATE_ORDERS, UPDATE_MODES, WHY_LEFT } from '#shared/domain/import.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { LONGEST_PATH, MATCHED_AT_ONCE } from '#shared/domain/photo-folder.ts';
import { owners } from '../access.ts';
import type { Calls } from '../contract.ts';
import { importReport } from '../records/import-report.ts';
import { PHOTO_OBSTACLES, photoMatch } from '../records/photo-match.ts';
import { memberLink } from '../records/staff.ts';
import { userId } from '../schema/common.ts';
import { body, listOf, optional, required } from '../schema/input.ts';
import {
  choice,
  exactText,
  opaque,
  paragraphs,
  text as typedText,
  wholeNumber,
} from '../schema/kinds.ts';
import { instant, integer, list, oneOf, record, text, XLSX_TYPE } from '../schema/output.ts';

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
  /** Left out, those who are members already stay as they are. */
  update: optional(choice(UPDATE_MODES)),
};

/** A file in a folder or a ZIP. */
const inFolder = {
  path: required(exactText(LONGEST_PATH)),
  size: required(wholeNumber(0, 2 ** 31 - 1)),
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
    summary:
      'Add the people in `file` who are not members yet, and `update` the rest. Safe to repeat',
    access: owners,
    upload: true,
    input: body({
      ...howToRead,
      /** `later` emails no one until an owner says so. */
      invite: optional(choice(['now', 'later'] as const)),
      /** For the list of imports. */
      fileName: optional(typedText(200)),
    }),
    output: importReport,
  },
  '/admin/imports': {
    method: 'POST',
    summary: 'The latest fifty imports that changed something',
    access: owners,
    output: record({
      imports: list(
        record({
          id: text,
          at: instant,
          /** `null` for the command. */
          by: text.nullable(),
          fileName: text.nullable(),
          added: integer,
          updated: integer,
          undone: integer,
          /** How many of them are still here, with nothing undone. */
          members: integer,
        }),
      ),
    }),
  },
  '/admin/import/undo': {
    method: 'POST',
    summary:
      'Take an import back for up to 200 people who are untouched since. ' +
      'Call it again with `after` set to `next`, until that is `null`. Safe to repeat',
    access: owners,
    input: body({ importId: required(opaque), after: optional(wholeNumber(0, 2 ** 31 - 1)) }),
    output: record({
      removed: integer,
      restored: integer,
      left: list(memberLink.shape({ reason: oneOf(WHY_LEFT) })),
      next: integer.nullable(),
    }),
  },
  '/admin/import/photos/match': {
    method: 'POST',
    summary: 'Say whose photo each of these files is, by its path. Writes nothing',
    access: owners,
    input: body({ files: listOf(body(inFolder), MATCHED_AT_ONCE).required('required') }),
    output: record({ matches: list(photoMatch) }),
  },
  '/admin/import/photos/add': {
    method: 'POST',
    summary: 'Give a profile that the office runs the photo in `file`, unless it has had it before',
    access: owners,
    upload: true,
    input: body({ userId, ...inFolder }),
    output: record({ outcome: oneOf(['added', ...PHOTO_OBSTACLES] as const) }),
  },
  '/admin/import/template': {
    method: 'POST',
    summary: "An empty workbook with every heading, in the caller's language",
    access: owners,
    output: { contentTypes: [XLSX_TYPE] },
  },
} as const satisfies Calls;
