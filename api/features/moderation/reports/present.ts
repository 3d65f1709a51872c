import type { Report } from '#shared/contracts/calls/moderation.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { staffNames } from '#api/features/access/models.ts';
import { FormerAccount } from '#api/features/members/deleted.ts';
import { memberLinks } from '#api/features/members/present.ts';
import type { ReportRow } from './model.ts';
import { ReportedMessage } from './reported-messages.ts';

export async function presentReports(scope: Scope, rows: ReportRow[]): Promise<Report[]> {
  const nameOf = await staffNames(scope);
  const returns = await FormerAccount.query(scope.db)
    .distinct('memberId', 'formerId')
    .whereIn(
      'formerId',
      rows.map(({ memberId }) => memberId),
    )
    .orderBy('memberId');
  const reporters = rows.map(({ reporterId }) => reporterId);
  const linkTo = await memberLinks(scope, [...rows, ...returns], reporters);
  const ids = rows.map(({ id }) => id);
  const firstMessages = ReportedMessage.query(scope.db).whereIn('reportId', ids).where({ seq: 1 });
  const attached = new Set(await firstMessages.pluck('reportId'));
  return rows.map(({ action, note, closedAt, closedById, ...row }) => ({
    id: row.publicId,
    category: row.category,
    description: row.description,
    member: linkTo(row.memberId),
    cameBackAs: returns
      .filter(({ formerId }) => formerId === row.memberId)
      .map(({ memberId }) => linkTo(memberId)),
    reporter: row.reporterId === null ? null : linkTo(row.reporterId),
    hidPhotos: row.hidPhotosAt !== null,
    hasConversation: attached.has(row.id),
    createdAt: isoInstant(row.createdAt),
    dueAt: isoInstant(row.dueAt),
    outcome:
      action && closedAt && closedById
        ? { action, note, by: nameOf(closedById), at: isoInstant(closedAt) }
        : null,
  }));
}
