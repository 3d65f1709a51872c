import type { AuditAction } from '#shared/domain/audit.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { AuditEventRow } from '#api/features/audit/model.ts';
import { ComplaintRow } from '#api/features/moderation/complaints/model.ts';
import type { Member } from '#api/features/members/model.ts';
import { ReportRow } from '#api/features/moderation/reports/model.ts';
import { DecisionRow } from '#api/features/review/models.ts';

/** These would give away who reported the member, or an inquiry that is under way. */
const CONFIDENTIAL: AuditAction[] = [
  'reportDismissed',
  'conversationViewed',
  'holdPlaced',
  'holdReleased',
  'evidenceDownloaded',
];
/** Any other note of the staff's is for each other, and may speak of other people. */
const WRITTEN_TO_THE_MEMBER: AuditAction[] = ['warned', 'suspended', 'reinstated', 'rejected'];

async function historyOf({ db }: Scope, { id }: Member) {
  const events = await AuditEventRow.query(db)
    .where({ memberId: id })
    .whereNotIn('action', CONFIDENTIAL)
    .where((by) => void by.whereNull('byMemberId').orWhere({ byMemberId: id }))
    .orderBy(['at', 'id']);
  return events.map(({ at, action, byStaffId, byMemberId, detail: { note, ...detail } }) => ({
    at: isoInstant(at),
    action,
    by: byMemberId ? 'you' : byStaffId ? 'staff' : 'system',
    ...detail,
    note: byMemberId || WRITTEN_TO_THE_MEMBER.includes(action) ? note : undefined,
  }));
}

async function complaintsBy({ db }: Scope, { id, email, emailConfirmedAt }: Member) {
  // With another address, it may be a daughter's, sent from the phone where her family is signed in.
  const own = ComplaintRow.query(db).where({ email });
  // Anyone can register with a stranger's address, and must not read that stranger's complaints.
  if (emailConfirmedAt === null) own.where({ byId: id });
  return (await own.orderBy('id')).map(({ reference, topic, description, answer, createdAt }) => ({
    reference,
    topic,
    description,
    answer,
    at: isoInstant(createdAt),
  }));
}

/** What the member told the office, and what the office did about them. */
export async function officeRecordsOf(scope: Scope, member: Member) {
  const own = { memberId: member.id };
  const decisions = await DecisionRow.query(scope.db).where(own).orderBy('id');
  const made = await ReportRow.query(scope.db).where({ reporterId: member.id }).orderBy('id');
  const about = await ReportRow.query(scope.db).where(own).orderBy('id');
  return {
    decisions: decisions.map(({ status, reason, note, at }) => ({
      status,
      reason,
      note,
      at: isoInstant(at),
    })),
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
    complaints: await complaintsBy(scope, member),
    history: await historyOf(scope, member),
  };
}
