/** What a column can hold, besides a field of the profile. */
export const OTHER_MEANINGS = [
  'mobileNumber',
  'email',
  'fullName',
  'surnameFirst',
  'paidUntil',
  'language',
  'monthlyIncome',
  'age',
  'note',
  'ignore',
] as const;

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

export const INVITATION_DAYS = 30;
