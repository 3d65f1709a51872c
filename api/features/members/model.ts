import { Model, type ModelObject } from 'objection';
import type {
  ContactVisibility,
  DigestFrequency,
  PhotoVisibility,
} from '#shared/contracts/records/member.ts';
import type { Verification } from '#shared/contracts/records/verification.ts';
import type { Gender } from '#shared/domain/choices.ts';
import type { Language } from '#shared/domain/languages.ts';
import type { Status } from '#shared/domain/member-state.ts';
import type { RejectReason, ReviewedField } from '#shared/domain/review.ts';
import type { DocumentType } from '#shared/domain/uploads.ts';
import type { PartialDetails } from '#shared/profile/completeness.ts';

export interface Rejection {
  reason: RejectReason;
  note: string | null;
}

export type WaitingChanges = Partial<Record<ReviewedField, string>>;

export class Member extends Model {
  static override tableName = 'members';
  static override jsonAttributes = [
    'details',
    'lookingFor',
    'photos',
    'shownPhotos',
    'rejection',
    'photoRejection',
    'verification',
    'waitingChanges',
    'changeRejection',
  ];

  declare id: number;
  declare publicId: string;
  declare mobileNumber: string | null;
  /** The number that others are given, while no reviewer has passed the new one. Blank for none. */
  declare shownMobileNumber: string | null;
  declare email: string;
  /** `null` for a walk-in member who has not chosen one yet. */
  declare passwordHash: string | null;
  declare language: Language;
  declare joinedAt: number;
  /** The network address of the sign-up, which a matrimony site has to keep. */
  declare joinedFrom: string | null;
  declare declaredAt: number | null;
  declare emailConfirmedAt: number | null;
  declare phoneConfirmedAt: number | null;
  /** Wrong recovery codes since the last sign-in. */
  declare wrongCodes: number;
  declare activeAt: number;

  /** The start of the present unbroken subscription. */
  declare paidSince: number | null;
  declare paidUntil: number | null;
  declare status: Status | null;
  /** An index into STAGES. It never goes down, unless a decision is undone. */
  declare stage: number;
  /** Goes up with every change to what a reviewer judges. */
  declare version: number;
  declare submittedAt: number | null;
  declare approvedAt: number | null;
  /** Set while an approval can still be undone: until then the member counts as pending. */
  declare approvalHeldAt: number | null;
  declare rejection: Rejection | null;
  declare suspendedAt: number | null;
  declare suspensionReason: string | null;
  declare pausedAt: number | null;
  /** When they closed the profile because they had married. */
  declare marriedAt: number | null;
  /** Set while consent to the profile is withdrawn, or the person it describes has refused. */
  declare withheldAt: number | null;
  declare verification: Verification | null;

  declare contactVisibility: ContactVisibility;
  /** Set while they visit profiles without being shown as a visitor. */
  declare viewsHiddenAt: number | null;
  declare digest: DigestFrequency;

  /** Without changes that wait for review. Other members are shown only its `wholeGroups`. */
  declare details: PartialDetails;
  declare waitingChanges: WaitingChanges | null;
  declare changeRejection: { fields: ReviewedField[]; note: string | null } | null;
  /** When they came in from a spreadsheet. */
  declare importedAt: number | null;
  declare lookingFor: Gender[] | null;
  /** File ids: the member's choice, main photo first. */
  declare photos: string[];
  /** File ids: the approved photos that other members see. */
  declare shownPhotos: string[];
  /** Set while an approved member has photos or changes waiting for review. */
  declare photosSubmittedAt: number | null;
  declare photoRejection: Rejection | null;
  declare photoVisibility: PhotoVisibility;
  /** Set by an urgent report, until staff have looked. */
  declare photosHiddenAt: number | null;
  declare documentFront: string | null;
  declare documentBack: string | null;
  declare documentType: DocumentType | null;
  /** Set while the document is missing because its time to be kept ran out. */
  declare documentErasedAt: number | null;
}

export type MemberFields = ModelObject<Member>;
