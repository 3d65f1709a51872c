import type { InferType } from 'yup';
import { OTHER_MEANINGS } from '#shared/domain/import.ts';
import { OWN_KEYS, type OwnKey } from '#shared/profile/own-fields.ts';
import { bool, integer, list, oneOf, record, text } from '../schema/output.ts';
import { FIELD_NAMES } from '../schema/profile-fields.ts';

/** A column can also hold one of the owners' fields. */
export const MEANINGS = [...OTHER_MEANINGS, ...FIELD_NAMES];
export type BuiltInMeaning = (typeof MEANINGS)[number];
export type Meaning = BuiltInMeaning | OwnKey;

export function meaningLabelKey(meaning: BuiltInMeaning) {
  switch (meaning) {
    case 'surnameFirst':
    case 'monthlyIncome':
    case 'note':
    case 'ignore':
      return `import-terms:meaning.${meaning}` as const;
    default:
      return `fields:${meaning}` as const;
  }
}

const column = record({
  letter: text,
  heading: text,
  meaning: oneOf<Meaning>([...MEANINGS, ...OWN_KEYS]),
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
  columns: list(column),
  /** Totals, titles and repeated headings among the rows. */
  passedOver: list(integer),
});
export type TableReport = InferType<typeof table>;

/** `partial` is imported, with what could not be read kept as a note for staff. */
const row = record({
  sheet: text,
  /** As the spreadsheet numbers it. */
  row: integer,
  outcome: oneOf(['refused', 'partial', 'existing'] as const),
  problems: list(record({ column: text, given: text, cause: text })),
});
export type RowReport = InferType<typeof row>;

export const importReport = record({
  dryRun: bool,
  tables: list(table),
  /** In a dry run, those who would be added. The next three are among them. */
  added: integer,
  partial: integer,
  withoutEmail: integer,
  /** With no paid-until date, or one that has passed. */
  feeDue: integer,
  /** Unpaid sign-ups that held one of their numbers or addresses, and are deleted. */
  signUpsRemoved: integer,
  existing: integer,
  refused: integer,
  /** Refused rows first, then partial, then existing. Over HTTP, the first 2,000. */
  rows: list(row),
});
export type ImportReport = InferType<typeof importReport>;
