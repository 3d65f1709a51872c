/** What a column can hold, besides a field of the profile. */
export const OTHER_MEANINGS = [
  'mobileNumber',
  'otherPhone',
  'email',
  'oldNumber',
  'profileNumber',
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
 * row for the same person. `updated` and `kept` are about a member's values that the file differs from.
 */
// prettier-ignore
export const ROW_OUTCOMES = [
  'refused', 'updated', 'kept', 'remark', 'partial', 'repeated', 'existing',
] as const;

/** `overStaff` also replaces what staff entered, where the file has changed too. */
export const UPDATE_MODES = ['yes', 'overStaff'] as const;
export type UpdateMode = (typeof UPDATE_MODES)[number];

/** Who or what has touched a person since an import, so that undoing it leaves them. */
export const WHY_LEFT = ['member', 'paid', 'listed', 'staff', 'laterImport'] as const;
export type WhyLeft = (typeof WHY_LEFT)[number];

/** A paid-until cell's value when the membership has no last day. */
export const UNTIL_MARRIAGE = 'untilMarriage';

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
