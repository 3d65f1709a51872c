/** Why a family is to be rung. `call` is one that staff set themselves. */
export const FOLLOW_UP_REASONS = [
  'call',
  'interest',
  'accepted',
  'renewal',
  'stuck',
  'introduction',
  'confirmation',
] as const;
export type FollowUpReason = (typeof FOLLOW_UP_REASONS)[number];
