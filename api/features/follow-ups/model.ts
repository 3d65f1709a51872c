import type { FollowUpReason } from '#shared/domain/follow-ups.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';

/** The `aboutId` of a follow-up that concerns no second person. A key cannot hold null. */
export const NO_ONE = 0;

/** A call that the office has yet to make. Calls that were made are in the member's history. */
export interface FollowUp {
  memberId: number;
  reason: FollowUpReason;
  aboutId: number;
  /** A day in India. `null` for a renewal or a stuck member that is set aside. */
  dueOn: string | null;
  /** Whose it is. With no one, or someone who has left, it is everyone's. */
  staffId: number | null;
  note: string | null;
  /** For a renewal the `paidUntil`, and for a stuck member the `stage`, that it is about. */
  basis: number | null;
  createdAt: number;
}

export const FOLLOW_UP_KEY: (keyof FollowUp)[] = ['memberId', 'reason', 'aboutId'];

export const FollowUp: Table<FollowUp> = defineTable('follow_ups', {
  key: FOLLOW_UP_KEY,
  cascade: ['memberId'],
  onDelete: (tx, aboutId) => FollowUp.query(tx.db).delete().where({ aboutId }),
  noDownload: "The staff's own reminders. The calls that they made are in the history",
  movedByMerge: ['memberId', 'aboutId'],
});
