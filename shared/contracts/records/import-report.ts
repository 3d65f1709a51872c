import type { InferType } from 'yup';
import { FILLED_FIELDS, OTHER_MEANINGS, ROW_OUTCOMES } from '#shared/domain/import.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { OWN_KEYS, type OwnKey } from '#shared/profile/own-fields.ts';
import { bool, integer, list, oneOf, record, text } from '../schema/output.ts';
import { FIELD_NAMES } from '../schema/profile-fields.ts';

/** A column can also hold one of the owners' fields. */
export const MEANINGS = [...OTHER_MEANINGS, ...FIELD_NAMES];
export type BuiltInMeaning = (typeof MEANINGS)[number];
export type Meaning = BuiltInMeaning | OwnKey;

export function meaningLabelKey(meaning: BuiltInMeaning) {
  switch (meaning) {
    case 'otherPhone':
    case 'oldNumber':
    case 'title':
    case 'surnameFirst':
    case 'salary':
    case 'photo':
    case 'remark':
    case 'monthlyIncome':
    case 'note':
    case 'ignore':
      return `import-terms:meaning.${meaning}` as const;
    default:
      return `fields:${meaning}` as const;
  }
}

const anyMeaning = oneOf<Meaning>([...MEANINGS, ...OWN_KEYS]);

const column = record({
  letter: text,
  heading: text,
  meaning: anyMeaning,
  /** Its heading is not one that Sobat knows, and no one has said what it holds. */
  unknown: bool,
  /** What was decided for the whole column, such as the order of day and month. */
  remark: text.nullable(),
  /** `read` is `null` for a cell that gives no value. */
  samples: list(record({ given: text, read: text.nullable() })),
});

/** Rows under one row of headings. A sheet may hold several. */
const table = record({
  sheet: text,
  /** 0 if there are no headings. */
  headingRow: integer,
  rows: integer,
  /** Why none of its rows were read. */
  skipped: oneOf(['hidden', 'notChosen', 'noMobile'] as const).nullable(),
  /** Of the people whose row names none. */
  language: oneOf(LANGUAGES),
  men: integer,
  women: integer,
  /** What no one is listed without, and these many rows do not give. `answer` is from `fill`. */
  missing: list(
    record({
      field: oneOf(['fullName', 'dateOfBirth', ...FILLED_FIELDS] as const),
      rows: integer,
      answer: text.nullable(),
    }),
  ),
  columns: list(column),
  /** Totals, titles and repeated headings among the rows. */
  passedOver: list(integer),
});
export type TableReport = InferType<typeof table>;

const place = record({
  sheet: text,
  /** As the spreadsheet numbers it. */
  row: integer,
  name: text,
});

const row = place.shape({
  outcome: oneOf(ROW_OUTCOMES),
  /** For `updated` and `kept`, `given` is the old value, an arrow and the file's. */
  problems: list(record({ column: text, given: text, cause: text })),
});
export type RowReport = InferType<typeof row>;

const cause = record({
  outcome: oneOf(ROW_OUTCOMES),
  column: text,
  cause: text,
  count: integer,
  /** Over HTTP, the first 200. */
  rows: list(place.shape({ given: text })),
});
export type CauseReport = InferType<typeof cause>;

/** Words that a field could not take. `readAs` is from `values`. */
const unknownValues = record({
  meaning: anyMeaning,
  column: text,
  /** Empty if the field has no list. */
  choices: list(record({ value: text, label: text })),
  values: list(record({ given: text, rows: integer, readAs: text.nullable() })),
});

export const importReport = record({
  dryRun: bool,
  /** `null` unless it changed something. */
  importId: text.nullable(),
  tables: list(table),
  /** In a dry run, those who would be added. The next five are among them. */
  added: integer,
  /** With a cell that could not be read, and is kept as a note for staff. */
  partial: integer,
  /** With no name, gender, birth date or marital status, so that they cannot be listed yet. */
  incomplete: integer,
  remarks: integer,
  withoutEmail: integer,
  /** With no paid-until date, or one that has passed. */
  feeDue: integer,
  /** Members who are changed, or would be. It is 0 without `update`. */
  updated: integer,
  /** Members whom `update` changes, whether or not it was given. */
  outdated: integer,
  /** Values of the staff's that `overStaff` replaces, whether or not it was given. */
  overStaff: integer,
  repeated: integer,
  existing: integer,
  refused: integer,
  unknownValues: list(unknownValues),
  /** The rows below, grouped by what is the matter. */
  causes: list(cause),
  /** In the order of their outcomes, the refused first. Over HTTP, the first 2,000. */
  rows: list(row),
});
export type ImportReport = InferType<typeof importReport>;
