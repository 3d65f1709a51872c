import { DAY } from '#shared/domain/calendar.ts';
import { JobRow } from '#api/platform/jobs/model.ts';
import { sendMail } from '#api/platform/mail/send-mail.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { AuditEventRow } from '#api/features/audit/model.ts';
import { DeletedMember } from '#api/features/members/deleted.ts';
import { isOnHold } from '#api/features/members/legal-holds.ts';
import { Member } from '#api/features/members/model.ts';
import { deleteUnheldComplaints } from '#api/features/moderation/complaints/model.ts';
import { LETTER_JOB } from '#api/features/notifications/tell.ts';
import { lockSealed, unseal } from './sealed-record.ts';

/** Long enough for the operator to notice that email is failing. */
const KEEP_UNSENT_MAIL = 30 * DAY;

async function forgetWhatTheySaid(tx: Tx, memberId: number) {
  for (const { rules } of tx.tables) await rules.forgetAuthor?.(tx, memberId);
}

/** A hold on `memberId` kept what others said of them, even past those others' own purge. */
export async function finishPurgesHeldUpBy(tx: Tx, memberId: number): Promise<void> {
  const purged = await AuditEventRow.query(tx.db)
    .where({ memberId })
    .whereNotExists(Member.query(tx.db).whereColumn('members.id', 'byMemberId'))
    .whereNotExists(DeletedMember.query(tx.db).whereColumn('sealed_members.memberId', 'byMemberId'))
    .distinct()
    .pluck('byMemberId');
  for (const id of purged) if (id !== null) await forgetWhatTheySaid(tx, id);
}

/** Leaves of a deleted member only their receipts, and counts that name no one. */
export async function purge(tx: Tx, memberId: number): Promise<void> {
  const row = await lockSealed(tx, memberId);
  if (!row || (await isOnHold(tx, memberId))) return;
  const { email } = unseal(tx, row).kept;

  await forgetWhatTheySaid(tx, memberId);
  for (const table of tx.tables) {
    const { purgeBy = [], onPurge } = table.rules;
    for (const column of purgeBy) await table.knexTable(tx.db).where(column, memberId).delete();
    await onPurge?.(tx, { memberId, email, deletedAt: row.deletedAt });
  }
}

/** These hold people's names and addresses, and belong to no account. */
export async function purgeUnownedRows(scope: Scope): Promise<void> {
  const now = scope.now();
  const keptSince = now - scope.config.keepDeletedDays * DAY;
  await deleteUnheldComplaints(scope).where('closedAt', '<=', keptSince);
  await JobRow.query(scope.db)
    .delete()
    .whereIn('kind', [sendMail.kind, LETTER_JOB])
    .where('failedAt', '<=', now - KEEP_UNSENT_MAIL);
}
