import type { Input } from '#shared/contracts/table.ts';
import type { ReportAction } from '#shared/domain/reports.ts';
import { ApiError, found, invalidField } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { DeletedMember } from '#api/features/members/deleted.ts';
import type { Member } from '#api/features/members/model.ts';
import { findMember, lockMember, lockMemberIfAny } from '#api/features/members/store.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { restorePhotos, returnPhotosToReview } from './hidden-photos.ts';
import { ReportRow } from './model.ts';
import { reinstate, suspend } from './suspension.ts';

function actionsFor(report: ReportRow, member: Member | undefined): ReportAction[] {
  if (report.category !== 'appeal') return ['dismiss', 'warn', 'suspend'];
  return member ? ['dismiss', 'reinstate'] : ['dismiss'];
}

/** For a deleted account the outcome is only recorded. Their next account is linked to it. */
async function upholdAgainstDeleted(tx: Tx, by: Staff, report: ReportRow, note: string) {
  const { memberId, category } = report;
  await recordEvent(tx, by, 'reportUpheld', { id: memberId }, { reason: category, note });
  if (report.action !== 'suspend') return;
  await DeletedMember.query(tx.db)
    .where({ memberId, bannedAt: null })
    .patch({ bannedAt: tx.now() });
}

export async function resolveReport(tx: Tx, by: Staff, input: Input<'/admin/reports/resolve'>) {
  const { action, note = null } = input;
  const report = found(await ReportRow.query(tx.db).findOne({ publicId: input.reportId }));
  const member = await lockMemberIfAny(tx, { id: report.memberId });
  if (!actionsFor(report, member).includes(action)) throw invalidField('action', 'notAChoice');

  const outcome = { closedAt: tx.now(), closedById: by.id, action, note };
  const first = await ReportRow.query(tx.db)
    .where({ id: report.id, closedAt: null })
    .patch(outcome);
  if (!first) throw new ApiError('REPORT_CLOSED');
  report.$set(outcome);

  if (action === 'dismiss') {
    const detail = { reason: report.category, note: note ?? undefined };
    await recordEvent(tx, by, 'reportDismissed', { id: report.memberId }, detail);
    if (member && report.category === 'appeal') {
      await tell(tx, member, { kind: 'appealDismissed', note: note ?? '' });
    }
  } else if (action === 'reinstate') {
    await reinstate(tx, by, found(member), note);
  } else if (!note) {
    throw invalidField('note', 'required');
  } else if (!member) {
    await upholdAgainstDeleted(tx, by, report, note);
  } else if (action === 'suspend') {
    await suspend(tx, by, member, note);
  } else {
    await recordEvent(tx, by, 'warned', member, { reason: report.category, note });
    await tell(tx, member, { kind: 'warned', note });
  }
  // Read again, because a suspension has just changed the row.
  if (member && report.category === 'obscenePhoto' && action !== 'dismiss')
    await returnPhotosToReview(tx, by, await lockMember(tx, { id: member.id }), report);
  if (member && report.hidPhotosAt)
    await restorePhotos(tx, by, await lockMember(tx, { id: member.id }));

  const reporter = report.reporterId && (await findMember(tx, { id: report.reporterId }));
  if (reporter) await tell(tx, reporter, { kind: 'reportClosed' });
  return report;
}
