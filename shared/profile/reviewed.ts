import { inOrder, namesWith } from './fields.ts';

/** Once a profile has been approved, a new value of one of these waits for review. */
export const REVIEWED_FIELDS = inOrder(
  ['mobileNumber', ...namesWith('review', 'change')],
  ['marriageStatus'],
);
export type ReviewedField = (typeof REVIEWED_FIELDS)[number];
