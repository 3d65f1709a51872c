import { AGREEMENT_METHODS } from './consents.ts';

export const MOST_PHONES = 8;
export const OLD_NUMBER_LENGTH = 30;

/** How the office has a family's consent, or that it has been taken back. */
export const OFFICE_CONSENTS = [...AGREEMENT_METHODS, 'withdrawn'] as const;
export type OfficeConsent = (typeof OFFICE_CONSENTS)[number];

/** What keeps a profile that the office runs from being shown or introduced. */
export const LISTING_GAPS = [
  'name',
  'gender',
  'dateOfBirth',
  'marriageStatus',
  'tooYoung',
  'remark',
  'consent',
  'consentWithdrawn',
  'document',
  'membership',
  'suspended',
  'married',
  'paused',
  // These keep a member out of a selection that is listed in one step, but not from the review desk.
  'ownAccount',
  'rejected',
  'suspendedBefore',
] as const;
export type ListingGap = (typeof LISTING_GAPS)[number];

/** One call lists at most this many members of a selection. */
export const LISTED_AT_ONCE = 200;

/** What a person who is being registered may have in common with a member. */
export const DUPLICATE_CLUES = ['oldNumber', 'nameAndBirthDate', 'phone'] as const;

/** Why two records cannot be merged as they are. */
export const MERGE_OBSTACLES = [
  'sameRecord',
  'onHold',
  'awaitsConfirmation',
  'otherHasSignIn',
] as const;
export type MergeObstacle = (typeof MERGE_OBSTACLES)[number];

/** The most members that staff can act on in one step. */
export const MOST_SELECTED = 100_000;

/** How many members can be named one by one: about as many as fit in a request's body. */
export const MOST_TICKED = 3500;

/** A membership is expiring for this many days before its end. */
export const EXPIRING_DAYS = 30;
