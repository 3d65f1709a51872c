import type { Model, ModelObject } from 'objection';
import type {
  ContactVisibility,
  DigestFrequency,
  PhotoVisibility,
} from '#shared/contracts/records/member.ts';
import type { Verification } from '#shared/contracts/records/verification.ts';
import type { Gender } from '#shared/domain/choices.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { Status } from '#shared/domain/member-state.ts';
import type { OfficeConsent } from '#shared/domain/office.ts';
import type { RejectReason } from '#shared/domain/review.ts';
import type { NewsChoice } from '#shared/domain/staying-in-touch.ts';
import type { DocumentType } from '#shared/domain/uploads.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';
import type { ReviewedField } from '#shared/profile/reviewed.ts';
import type { Plan } from '#shared/contracts/records/plan.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { keepTallies } from '../tallies/keep-tallies.ts';

export interface Rejection {
  reason: RejectReason;
  note: string | null;
}

export type WaitingChanges = Partial<Record<ReviewedField, string>>;

export interface Member extends Model {
  id: number;
  publicId: string;
  mobileNumber: string | null;
  /** The number that others are given, while no reviewer has passed the new one. Blank for none. */
  shownMobileNumber: string | null;
  email: string | null;
  passwordHash: string | null;
  /** The other candidates on this sign-in. */
  sharesWith: number[];
  /** 0 for one candidate of each sign-in, and their own id for the rest, to suit the unique indexes. */
  seat: number;
  /** Those who share the sign-in or once did, living or deleted. */
  siblingIds: number[];
  language: Language;
  joinedAt: number;
  /** The network address of the sign-up, which a matrimony site has to keep. */
  joinedFrom: string | null;
  declaredAt: number | null;
  emailConfirmedAt: number | null;
  /** When a code or a call from staff proved the number. */
  phoneConfirmedAt: number | null;
  /** Set if staff entered the number, and not the member. */
  numberFromOfficeAt: number | null;
  /** A number that they only typed, and that its holder has since proved. It works with their password. */
  releasedNumber: string | null;
  /** Wrong recovery codes since the last sign-in. */
  wrongCodes: number;
  activeAt: number;

  /** The start of the present unbroken subscription. */
  paidSince: number | null;
  /** Centuries away for "until marriage": see `isUntilMarriage`. */
  paidUntil: number | null;
  /** Of their latest payment that stands. `null` for the standard year. */
  plan: Plan | null;
  status: Status | null;
  /** An index into STAGES. It never goes down, unless a decision is undone. */
  stage: number;
  /** Goes up with every change to what a reviewer judges. */
  version: number;
  submittedAt: number | null;
  approvedAt: number | null;
  /** Set while an approval can still be undone: until then the member counts as pending. */
  approvalHeldAt: number | null;
  rejection: Rejection | null;
  suspendedAt: number | null;
  suspensionReason: string | null;
  pausedAt: number | null;
  /** When they closed the profile because they had married. */
  marriedAt: number | null;
  /** Set while consent to the profile is withdrawn or refused, or the office has yet to record it. */
  withheldAt: number | null;
  verification: Verification | null;

  /** Set while the office runs the profile. */
  officeRunAt: number | null;
  /** The numbers and address that the office was given. They open no sign-in, so others may share them. */
  phones: string[];
  contactEmail: string | null;
  /** Their number in the office's own register. */
  oldNumber: string | null;
  /** Those of the records that were merged into this one. */
  mergedOldNumbers: string[] | null;
  /** A remark from the register, which stops the profile being listed until someone clears it. */
  remark: string | null;
  officeConsent: OfficeConsent | null;
  /** Set while the family lets members have its numbers and address. */
  contactsAgreedAt: number | null;

  contactVisibility: ContactVisibility;
  /** Set while they visit profiles without being shown as a visitor. */
  viewsHiddenAt: number | null;
  digest: DigestFrequency;
  /** `null` until they choose. Read it with `newsChoiceOf`. */
  newsChannel: NewsChoice | null;

  /** Without changes that wait for review. */
  details: PartialDetails;
  waitingChanges: WaitingChanges | null;
  changeRejection: { fields: ReviewedField[]; note: string | null } | null;
  /** When they came in from a spreadsheet. */
  importedAt: number | null;
  lookingFor: Gender[] | null;
  /** File ids: the member's choice, main photo first. */
  photos: string[];
  /** File ids: the approved photos that other members see. */
  shownPhotos: string[];
  /** Set while an approved member has photos or changes waiting for review. */
  photosSubmittedAt: number | null;
  photoRejection: Rejection | null;
  photoVisibility: PhotoVisibility;
  /** Set by an urgent report, until staff have looked. */
  photosHiddenAt: number | null;
  documentFront: string | null;
  documentBack: string | null;
  documentType: DocumentType | null;
  /** Set while the document is missing because its time to be kept ran out. */
  documentErasedAt: number | null;
}

export const Member: Table<Member> = defineTable('members', {
  json: [
    'details',
    'plan',
    'phones',
    'sharesWith',
    'siblingIds',
    'mergedOldNumbers',
    'lookingFor',
    'photos',
    'shownPhotos',
    'rejection',
    'photoRejection',
    'verification',
    'waitingChanges',
    'changeRejection',
  ],
  noDownload: '`ownData` presents the row itself',
  evidence: { account: true, checks: true },
  retention: 'Until `deleteMember`, which seals what the law has the operator keep',
  movedByMerge: [],
});
keepTallies(Member);

export type MemberFields = ModelObject<Member>;

/** A member of whom only the id is needed. They may have been deleted. */
export type Someone = Pick<Member, 'id'>;
