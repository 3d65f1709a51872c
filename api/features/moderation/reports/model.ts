import type { Model } from 'objection';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { ReportAction, ReportCategory } from '#shared/domain/reports.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { notAboutHeld } from '#api/features/members/legal-holds.ts';
import { presentReports } from './present.ts';
import { ReportedMessage } from './reported-messages.ts';

/** A member's report about another, or a suspended member's appeal. */
export interface ReportRow extends Model {
  id: number;
  publicId: string;
  /** Whom it is about. */
  memberId: number;
  reporterId: number | null;
  category: ReportCategory | 'appeal';
  description: string;
  createdAt: number;
  dueAt: number;
  closedAt: number | null;
  closedById: number | null;
  action: ReportAction | null;
  note: string | null;
  /** Set if it was urgent enough to hide the member's photos. */
  hidPhotosAt: number | null;
}

export const ReportRow: Table<ReportRow> = defineTable('reports', {
  async download({ db }, { id }) {
    const made = await ReportRow.query(db).where({ reporterId: id }).orderBy('id');
    const about = await ReportRow.query(db).where({ memberId: id }).orderBy('id');
    return {
      reportsMade: made.map(({ memberId, category, description, createdAt }) => ({
        about: profileNumber(memberId),
        category,
        description,
        at: isoInstant(createdAt),
      })),
      // Only what the member was told of. Anything more would point to whoever made it.
      reportsAboutYou: about
        .filter(({ action }) => action === 'warn' || action === 'suspend')
        .map(({ category, action }) => ({ category, outcome: action })),
      appeals: about
        .filter(({ category }) => category === 'appeal')
        .map(({ description, note, createdAt }) => ({
          description,
          answer: note,
          at: isoInstant(createdAt),
        })),
    };
  },
  evidence: { reportsMade: true, appeals: true },
  async officeEvidence(scope, memberId) {
    const about = await ReportRow.query(scope.db).where({ memberId }).orderBy('id');
    return { reports: await presentReports(scope, about) };
  },
  purgeBy: ['memberId'],
  // A report about someone else stays on that member's record, without its maker's words.
  async forgetAuthor(tx, reporterId) {
    const made = () => ReportRow.query(tx.db).where({ reporterId }).where(notAboutHeld(tx));
    await ReportedMessage.query(tx.db).delete().whereIn('reportId', made().select('id'));
    await made().patch({ description: '', note: null });
  },
  movedByMerge: ['memberId', 'reporterId'],
});
