import type { Report } from '#shared/contracts/calls/moderation.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { staffNames } from '#api/features/access/staff-names.ts';
import { FormerAccount } from '#api/features/members/deleted.ts';
import { memberLinks } from '#api/features/members/present.ts';
import type { ReportRow } from './model.ts';
import { reportsWithConversation } from './reported-messages.ts';

export async function presentReports(scope: Scope, rows: ReportRow[]): Promise<Report[]> {
  const nameOf = await staffNames(scope);
  const returns = await FormerAccount.query(scope.db)
    .distinct('memberId', 'formerId')
    .whereIn(
      'formerId',
      rows.map(({ memberId }) => memberId),
    )
    .orderBy('memberId');
  const linkTo = await memberLinks(scope, [
    ...rows.flatMap((row) => [row.memberId, row.reporterId]),
    ...returns.map(({ memberId }) => memberId),
  ]);
  const attached = await reportsWithConversation(
    scope,
    rows.map(({ id }) => id),
  );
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
