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

/** A rejection for one of these overturns an earlier pass of the document. */
export const DOCUMENT_REASONS: readonly RejectReason[] = [
  'unreadable',
  'nameDiffers',
  'birthDateDiffers',
  'genderDiffers',
  'wrongDocument',
];

/** What a complete profile can lose, and cannot be reviewed without. */
export const MISSING_PARTS = ['photo', 'document'] as const;
export type MissingPart = (typeof MISSING_PARTS)[number];

/** A decision can be undone for this long, and its e-mail waits as long. */
export const UNDO_SECONDS = 60;

/** How long opening a case keeps other reviewers off it. */
export const CLAIM_MINUTES = 5;

/** `photos` holds all that approved members changed: photos, and the reviewed fields. */
export const REVIEW_QUEUES = ['profiles', 'photos'] as const;
export type ReviewQueue = (typeof REVIEW_QUEUES)[number];
