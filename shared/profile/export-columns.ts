import { inOrder, namesWith } from './fields.ts';
import type { OwnKey } from './own-fields.ts';

/** Programs read the default export, so no column is added to it. */
export const DEFAULT_EXPORT_COLUMNS = [
  'fullName',
  'mobileNumber',
  'email',
  'city',
  'language',
  'status',
  'daysWaiting',
] as const;

// prettier-ignore
const OTHER_COLUMNS = [
  'profileNumber', 'age', 'stage', 'rejectReason', 'joinedAt', 'submittedAt', 'paidUntil',
  'oldNumber',
] as const;

// prettier-ignore
export const EXPORT_COLUMNS = inOrder(
  [...DEFAULT_EXPORT_COLUMNS, ...OTHER_COLUMNS, ...namesWith('exported')],
  [
    ...DEFAULT_EXPORT_COLUMNS, 'profileNumber', 'gender', 'dateOfBirth', 'age', 'marriageStatus',
    'education', 'occupation', 'income', 'height', 'district', 'state',
  ],
);
export type BuiltInColumn = (typeof EXPORT_COLUMNS)[number];
export type ExportColumn = BuiltInColumn | OwnKey;
