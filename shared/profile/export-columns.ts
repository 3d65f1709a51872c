export const DEFAULT_EXPORT_COLUMNS = [
  'fullName',
  'mobileNumber',
  'email',
  'city',
  'language',
  'status',
  'daysWaiting',
] as const;

export const EXPORT_COLUMNS = [
  ...DEFAULT_EXPORT_COLUMNS,
  'profileNumber',
  'gender',
  'dateOfBirth',
  'age',
  'marriageStatus',
  'education',
  'occupation',
  'income',
  'height',
  'district',
  'state',
  'stage',
  'rejectReason',
  'joinedAt',
  'submittedAt',
  'paidUntil',
] as const;
export type ExportColumn = (typeof EXPORT_COLUMNS)[number];
