export const REJECT_REASONS = [
  'unreadable',
  'nameDiffers',
  'birthDateDiffers',
  'genderDiffers',
  'wrongDocument',
  'unsuitablePhoto',
  'detailsDoubtful',
  'ineligible',
  'other',
] as const;
export type RejectReason = (typeof REJECT_REASONS)[number];

/** A decision can be undone for this long, and its e-mail waits as long. */
export const UNDO_SECONDS = 60;

/** How long opening a case keeps other reviewers off it. */
export const CLAIM_MINUTES = 5;

export const REVIEW_QUEUES = ['profiles', 'photos'] as const;
export type ReviewQueue = (typeof REVIEW_QUEUES)[number];
