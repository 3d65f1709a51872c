/** What a column can hold, besides a field of the profile. */
export const OTHER_MEANINGS = [
  'mobileNumber',
  'otherPhone',
  'email',
  'oldNumber',
  'title',
  'fullName',
  'surnameFirst',
  'paidUntil',
  'language',
  'monthlyIncome',
  'salary',
  'age',
  'photo',
  'remark',
  'note',
  'ignore',
] as const;

/** No one is listed without these, and an owner can give one answer for all who lack it. */
export const FILLED_FIELDS = ['gender', 'marriageStatus'] as const;
export type FilledField = (typeof FILLED_FIELDS)[number];

/**
 * Why a row is reported, the gravest first. `remark` and `partial` go in: the one with words that
 * someone must read before it is listed, the other without a cell. `repeated` gives way to a later
 * row for the same person.
 */
export const ROW_OUTCOMES = ['refused', 'remark', 'partial', 'repeated', 'existing'] as const;

/** `swapped`: Excel was set to month first, and read as such what was typed day first. */
export const DATE_ORDERS = ['dayFirst', 'monthFirst', 'swapped'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export interface ImportLimits {
  megabytes: number;
  /** Of a workbook, which is a zip file. */
  unpackedMegabytes: number;
  rows: number;
}

export const CONSOLE_LIMITS: ImportLimits = { megabytes: 5, unpackedMegabytes: 50, rows: 20_000 };
