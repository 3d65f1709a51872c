/** What a job is for, as an owner thinks of it. */
export const JOB_TASKS = [
  'email',
  'phone',
  'digest',
  'notice',
  'payment',
  'refund',
  'receipts',
  'reminders',
  'erasing',
  'checks',
  'search',
  'invitations',
  'draftPhotos',
  'upkeep',
] as const;
export type JobTask = (typeof JOB_TASKS)[number];

export const FAILURE_CAUSES = [
  'mailNotSetUp',
  'mailUnreachable',
  'mailSignIn',
  'mailAddress',
  'mailRefused',
  'diskFull',
  'storage',
  'database',
  'unknown',
] as const;
export type FailureCause = (typeof FAILURE_CAUSES)[number];

/** The navigation's count stops here: with the mail server down, there may be a million. */
export const MOST_JOBS_COUNTED = 1000;
