import { Model } from 'objection';
import type { Verdict } from '#shared/contracts/records/review-case.ts';
import type { RejectReason } from '#shared/domain/review.ts';
import type { MemberFields, WaitingChanges } from '../members/model.ts';
import type { MemberChange } from '../members/store.ts';
import type { Event } from '../notifications/events.ts';

export type Seen = Pick<MemberFields, 'details' | 'photos' | 'documentFront' | 'documentBack'>;

/** A decision on a profile that stands. An undone one is deleted; the audit log keeps both steps. */
export class DecisionRow extends Model {
  static override tableName = 'decisions';
  static override jsonAttributes = ['seen'];

  declare id: number;
  declare publicId: string;
  declare memberId: number;
  declare staffId: number;
  declare status: Verdict;
  declare reason: RejectReason | null;
  declare note: string | null;
  declare at: number;
  /** `null` when the profile was not waiting: an earlier decision was reversed. */
  declare waitedMs: number | null;
  /** What the reviewer had before them, to show what a resubmission changed. */
  declare seen: Seen | null;
}

/** An approved member's new photos and changes that a reviewer has passed. */
export interface Passed {
  photos: string[];
  changes: WaitingChanges | null;
}

/** What a decision leaves until it can no longer be undone. */
export interface Deferred {
  /** The approval of the profile, or of changes to it. */
  held?: 'profile' | Passed;
  events: Event[];
}

/** How to take back the latest decision on a member's profile or photos. */
export class UndoRow extends Model {
  static override tableName = 'review_undos';
  static override idColumn = 'memberId';
  static override jsonAttributes = ['restore', 'deferred'];

  declare memberId: number;
  declare decisionId: string;
  declare staffId: number;
  declare until: number;
  /** The member's version just after the decision. Any other means that something came between. */
  declare version: number;
  declare restore: MemberChange;
  declare extendedBy: number;
  declare clientId: string | null;
  /** The candidate's agreement, if it was recorded with the decision. */
  declare consentId: number | null;
  /** `null` once it is done. */
  declare deferred: Deferred | null;
}

export class ClaimRow extends Model {
  static override tableName = 'review_claims';
  static override idColumn = 'memberId';

  declare memberId: number;
  declare staffId: number;
  declare expiresAt: number;
}
