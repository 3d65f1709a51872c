import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';

interface LegalHold {
  memberId: number;
  reason: string;
  staffId: number;
  placedAt: number;
}

export const LegalHold: Table<LegalHold> = defineTable('legal_holds', {
  key: ['memberId'],
  noDownload: 'It would give an inquiry away',
  retention: 'Until an owner releases it',
  movedByMerge: [],
});

/** A subquery, for `whereNotIn`. */
export const heldMemberIds = (scope: Scope) => LegalHold.query(scope.db).select('memberId');

/** Keeps only rows that are not evidence about someone on hold. */
export const notAboutHeld = (scope: Scope, column = 'memberId') =>
  scope.db.raw('(?? is null or ?? not in ?)', [column, column, heldMemberIds(scope).toKnexQuery()]);

/** Ask with the member's row locked: a hold is placed under the same lock. */
export const isOnHold = async (scope: Scope, memberId: number) =>
  (await heldMemberIds(scope).findById(memberId)) !== undefined;
