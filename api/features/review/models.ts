import type { Model } from 'objection';
import type { Verdict } from '#shared/contracts/records/review-case.ts';
import type { RejectReason } from '#shared/domain/review.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { MemberFields, WaitingChanges } from '../members/model.ts';
import type { MemberChange } from '../members/store.ts';
import type { Event } from '../notifications/events.ts';
import { keepTallies } from '../tallies/keep-tallies.ts';

export type ReviewedProfile = Pick<
  MemberFields,
  'details' | 'photos' | 'documentFront' | 'documentBack'
>;

/** A decision on a profile that stands. An undone one is deleted; the audit log keeps both steps. */
export interface DecisionRow extends Model {
  id: number;
  publicId: string;
  memberId: number;
  staffId: number;
  status: Verdict;
  reason: RejectReason | null;
  note: string | null;
  at: number;
  /** `null` when the profile was not waiting: an earlier decision was reversed. */
  waitedMs: number | null;
  /** What the reviewer had before them, to show what a resubmission changed. */
  seen: ReviewedProfile | null;
}

export const DecisionRow: Table<DecisionRow> = defineTable('decisions', {
  json: ['seen'],
  async download({ db }, { id }) {
    const rows = await DecisionRow.query(db).where({ memberId: id }).orderBy('id');
    const decisions = rows.map(({ status, reason, note, at }) => ({
      status,
      reason,
      note,
      at: isoInstant(at),
    }));
    return { decisions };
  },
  evidence: { decisions: true },
  onDelete: ({ db }, memberId) => DecisionRow.query(db).where({ memberId }).patch({ seen: null }),
  onPurge: ({ db }, { memberId }) =>
    DecisionRow.query(db).where({ memberId }).patch({ note: null }),
  retention: 'For good, as a count that names no one',
  movedByMerge: ['memberId'],
});
keepTallies(DecisionRow);

/** An approved member's new photos and changes that a reviewer has passed. */
export interface ApprovedChanges {
  photos: string[];
  changes: WaitingChanges | null;
}

/** What a decision leaves until it can no longer be undone. */
export interface Deferred {
  /** The approval of the profile, or of changes to it. */
  held?: 'profile' | ApprovedChanges;
  events: Event[];
}

/** How to take back the latest decision on a member's profile or photos. */
export interface UndoRow extends Model {
  memberId: number;
  decisionId: string;
  staffId: number;
  until: number;
  /** The member's version just after the decision. Undo is refused if it has changed. */
  version: number;
  restore: MemberChange;
  extendedBy: number;
  clientId: string | null;
  /** The candidate's agreement, if it was recorded with the decision. */
  consentId: number | null;
  /** `null` once it is done. */
  deferred: Deferred | null;
}

export const UndoRow: Table<UndoRow> = defineTable('review_undos', {
  key: ['memberId'],
  json: ['restore', 'deferred'],
  cascade: ['memberId'],
  noDownload: 'A timer or a counter',
  movedByMerge: [],
});

export interface ClaimRow extends Model {
  memberId: number;
  staffId: number;
  expiresAt: number;
}

export const ClaimRow: Table<ClaimRow> = defineTable('review_claims', {
  key: ['memberId'],
  onRestore: 'empty',
  cascade: ['memberId'],
  noDownload: 'A timer or a counter',
  movedByMerge: [],
});
