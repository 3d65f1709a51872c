import type { InferType } from 'yup';
import { GENDERS } from '#shared/domain/choices.ts';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { MEMBER_STATES, STATUSES, STEPS } from '#shared/domain/member-state.ts';
import { LISTING_GAPS, OFFICE_CONSENTS } from '#shared/domain/office.ts';
import { MISSING_PARTS, REJECT_REASONS } from '#shared/domain/review.ts';
import { STAGES } from '#shared/domain/stages.ts';
import { NEWS_CHOICES } from '#shared/domain/staying-in-touch.ts';
import { DOCUMENT_TYPES } from '#shared/domain/uploads.ts';
import { REVIEWED_FIELDS } from '#shared/profile/reviewed.ts';
import { bool, instant, integer, list, oneOf, record, text } from '../schema/output.ts';
import { everyAnswer, importedDetails, wholeDetails } from './details-view.ts';
import { membershipEnd } from './membership-end.ts';

export const PHOTO_VISIBILITIES = ['approvedMembers', 'onRequest'] as const;
export type PhotoVisibility = (typeof PHOTO_VISIBILITIES)[number];

export const CONTACT_VISIBILITIES = ['approvedMembers', 'acceptedInterests'] as const;
export type ContactVisibility = (typeof CONTACT_VISIBILITIES)[number];

export const DIGEST_FREQUENCIES = ['daily', 'weekly', 'off'] as const;
export type DigestFrequency = (typeof DIGEST_FREQUENCIES)[number];

const photoDetails = record({
  profilePhoto: text.nullable(),
  /** The member's choice, main photo first. */
  photos: list(record({ url: text, approved: bool })),
  /** What other members see now, which lags behind `photos` until staff have looked. */
  shownPhotos: list(text),
  /** The identity document. Support staff get `null`. */
  adharCard: text.nullable(),
  adharCardBack: text.nullable(),
  documentType: oneOf(DOCUMENT_TYPES).nullable(),
});

const rejection = record({
  reason: oneOf(REJECT_REASONS),
  note: text.nullable(),
});

const waitingChange = record({
  field: oneOf(REVIEWED_FIELDS),
  /** What other members are given meanwhile. */
  approved: text.nullable(),
  wanted: text,
});
export type WaitingChange = InferType<typeof waitingChange>;

const account = {
  id: text,
  _id: text,
  profileNumber: text,
  /** Blank for none. */
  email: text,
  emailConfirmed: bool,
  /** `null` after an owner has released the number. If the office runs the profile, its main phone. */
  mobileNumber: text.nullable(),
  /** Other candidates have the same number, address and password. */
  sharesSignIn: bool,
  language: oneOf(LANGUAGES),
  status: oneOf(STATUSES).nullable(),
  state: oneOf(MEMBER_STATES),
  nextStep: oneOf(STEPS),
  age: integer.nullable(),
  importedAt: instant.nullable(),
  /** What a spreadsheet or the office gave for the groups that are not yet whole. */
  importedDetails: importedDetails.nullable(),
  photoDetails: photoDetails.nullable(),
  photoVisibility: oneOf(PHOTO_VISIBILITIES),
  ...membershipEnd,
  submittedAt: instant.nullable(),
  paused: bool,
  /** They have closed the profile because they married. */
  married: bool,
  /** Out of sight because consent is withdrawn, or the person it describes has refused. */
  withheld: bool,
  /** An urgent report has hidden the photos until staff look. */
  photosHidden: bool,
  /** The identity document was checked, and its image has since been erased. */
  documentErased: bool,
  /** Why the profile is rejected, while it is. */
  rejection: rejection.nullable(),
  /** Why new photos were last turned down, until the member changes photos again. */
  photoRejection: rejection.nullable(),
  waitingChanges: list(waitingChange),
  /** The changes that were last turned down, until the member changes such a field again. */
  changeRejection: record({
    fields: list(oneOf(REVIEWED_FIELDS)),
    note: text.nullable(),
  }).nullable(),
  /** What other members are given, which lags behind `mobileNumber` until staff have looked. */
  shownMobileNumber: text.nullable(),
  /** What must be uploaded before the profile can be sent again, or approved. */
  missing: list(oneOf(MISSING_PARTS)),
  suspension: record({ reason: text, since: instant }).nullable(),
};

/** A member as they see themselves. */
export const memberInfo = record({
  ...account,
  /** With the changes that wait for review. */
  userDetails: wholeDetails.nullable(),
  /** With none, a code by SMS stands in for it. */
  hasPassword: bool,
  phoneConfirmed: bool,
  lookingFor: list(oneOf(GENDERS)),
  contactVisibility: oneOf(CONTACT_VISIBILITIES),
  /** Whether those whose profiles they open are told of it. */
  showViews: bool,
  digest: oneOf(DIGEST_FREQUENCIES),
  newsChannel: oneOf(NEWS_CHOICES),
  /** Whether `/user/makePayment` would take a payment today. */
  mayPay: bool,
});
export type MemberInfo = InferType<typeof memberInfo>;

/** A member as staff see them. */
export const memberRecord = record({
  ...account,
  /** Without the changes that wait for review. */
  userDetails: everyAnswer.nullable(),
  /** Send it back with a decision or an edit: either is refused if the record has moved on. */
  version: integer,
  stage: oneOf(STAGES),
  /** Whether a payment would be taken today. */
  mayPay: bool,
  joinedAt: instant,
  photosSubmittedAt: instant.nullable(),
  phoneConfirmedAt: instant.nullable(),
  /** When they confirmed that they may marry and will tell the truth; `null` if they never did. */
  declaredAt: instant.nullable(),
  officeRun: bool,
  /** The numbers that the office was given, main one first. Relatives' are in `userDetails`. */
  phones: list(text),
  /** Their number in the office's own register. */
  oldNumber: text.nullable(),
  /** A remark from the register, which someone must look at before the profile is listed. */
  remark: text.nullable(),
  officeConsent: oneOf(OFFICE_CONSENTS).nullable(),
  documentSeen: oneOf(DOCUMENT_TYPES).nullable(),
  /** The family has agreed that members may have its numbers and address. */
  contactsShared: bool,
  /** Empty unless the office runs the profile. */
  listingGaps: list(oneOf(LISTING_GAPS)),
});
export type MemberRecord = InferType<typeof memberRecord>;
