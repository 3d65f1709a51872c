import type { Model } from 'objection';
import type { EventDetail } from '#shared/contracts/records/staff.ts';
import type { AuditAction } from '#shared/domain/audit.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import { notAboutHeld } from '#api/features/members/legal-holds.ts';

/** Only ever added to, until a deleted member's time is up and their events are purged. */
export interface AuditEventRow extends Model {
  id: number;
  at: number;
  action: AuditAction;
  /** With neither, the system did it. */
  byStaffId: number | null;
  byMemberId: number | null;
  /** Whose timeline it is on. */
  memberId: number | null;
  detail: EventDetail;
}

/** These would give away another account, who reported the member, or an inquiry that is under way. */
const CONFIDENTIAL: AuditAction[] = [
  'numberClaimed',
  'reportDismissed',
  'conversationViewed',
  'holdPlaced',
  'holdReleased',
  'evidenceDownloaded',
];
/** Any other note of the staff's is for each other, and may speak of other people. */
const WRITTEN_TO_THE_MEMBER: AuditAction[] = ['warned', 'suspended', 'reinstated', 'rejected'];

export const AuditEventRow: Table<AuditEventRow> = defineTable('audit_events', {
  json: ['detail'],
  async download({ db }, { id }) {
    const events = await AuditEventRow.query(db)
      .where({ memberId: id })
      .whereNotIn('action', CONFIDENTIAL)
      .where((by) => void by.whereNull('byMemberId').orWhere({ byMemberId: id }))
      .orderBy(['at', 'id']);
    const history = events.map(
      ({ at, action, byStaffId, byMemberId, detail: { note, ...detail } }) => ({
        at: isoInstant(at),
        action,
        by: byMemberId ? 'you' : byStaffId ? 'staff' : 'system',
        ...detail,
        note: byMemberId || WRITTEN_TO_THE_MEMBER.includes(action) ? note : undefined,
      }),
    );
    return { history };
  },
  async officeEvidence({ db }, memberId) {
    const events = await AuditEventRow.query(db).where({ memberId }).orderBy(['at', 'id']);
    return {
      history: events.map(({ at, action, detail }) => ({ at: isoInstant(at), action, ...detail })),
    };
  },
  purgeBy: ['memberId'],
  forgetAuthor: (tx, byMemberId) =>
    AuditEventRow.query(tx.db).delete().where({ byMemberId }).where(notAboutHeld(tx)),
  movedByMerge: ['memberId', 'byMemberId'],
});
