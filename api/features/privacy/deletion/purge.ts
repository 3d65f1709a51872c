import { DAY } from '#shared/domain/calendar.ts';
import { JobRow } from '#api/platform/jobs/model.ts';
import { sendMail } from '#api/platform/mail/send-mail.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { AuditEventRow } from '#api/features/audit/model.ts';
import { forgetPayer } from '#api/features/billing/own-payments.ts';
import { contactReveals } from '#api/features/relations/browsing/pairs.ts';
import { ComplaintRow } from '#api/features/moderation/complaints/model.ts';
import { purgeTraces } from '#api/features/review/flags/traces.ts';
import { heldMemberIds, isOnHold } from '#api/features/members/holds.ts';
import { LETTER_JOB } from '#api/features/notifications/tell.ts';
import { ReportRow } from '#api/features/moderation/reports/model.ts';
import { DecisionRow } from '#api/features/review/models.ts';
import { purgeKeptForOthers } from './kept-for-others.ts';
import { lockSealed, sealedMembers, unseal } from './sealed-record.ts';

/** Long enough for the operator to notice that email is failing. */
const KEEP_UNSENT_MAIL = 30 * DAY;

/** Keeps only rows that are not evidence about someone on hold. */
const notAboutHeld = (scope: Scope, column = 'memberId') =>
  scope.db.raw('(?? is null or ?? not in ?)', [column, column, heldMemberIds(scope)]);

const erasableComplaints = (scope: Scope) =>
  ComplaintRow.query(scope.db)
    .delete()
    .where(notAboutHeld(scope))
    .where(notAboutHeld(scope, 'byId'));

/** A report about someone else stays on that member's record, without its maker's words. */
async function forgetWhatTheySaid(tx: Tx, memberId: number) {
  const made = () => ReportRow.query(tx.db).where({ reporterId: memberId }).where(notAboutHeld(tx));
  await tx.db('reported_messages').whereIn('reportId', made().select('id').toKnexQuery()).delete();
  await made().patch({ description: '', note: null });
  await AuditEventRow.query(tx.db).delete().where({ byMemberId: memberId }).where(notAboutHeld(tx));
  await contactReveals(tx).where({ byId: memberId }).where(notAboutHeld(tx)).delete();
}

/** A hold on `memberId` kept what others said of them, even past those others' own purge. */
export async function finishPurgesHeldUpBy(tx: Tx, memberId: number): Promise<void> {
  const purged: number[] = await tx
    .db<{ memberId: number; byMemberId: number }>(AuditEventRow.tableName)
    .where({ memberId })
    .whereNotNull('byMemberId')
    .whereNotExists(tx.db('members').where('members.id', tx.db.ref('byMemberId')))
    .whereNotExists(
      tx.db('sealed_members').where('sealed_members.memberId', tx.db.ref('byMemberId')),
    )
    .distinct()
    .pluck('byMemberId');
  for (const id of purged) await forgetWhatTheySaid(tx, id);
}

/** Leaves of a deleted member only their receipts, and counts that name no one. */
export async function purge(tx: Tx, memberId: number): Promise<void> {
  const row = await lockSealed(tx, memberId);
  if (!row || (await isOnHold(tx, memberId))) return;
  const { email } = unseal(tx, row).kept;
  const own = { memberId };

  await forgetWhatTheySaid(tx, memberId);
  await AuditEventRow.query(tx.db).delete().where(own);
  await ReportRow.query(tx.db).delete().where(own);
  await DecisionRow.query(tx.db).where(own).patch({ note: null });
  for (const theirs of [own, { byId: memberId }, ...(email ? [{ email }] : [])]) {
    await erasableComplaints(tx).where(theirs).where('createdAt', '<=', row.deletedAt);
  }
  await forgetPayer(tx, memberId);
  await purgeTraces(tx, memberId);
  await purgeKeptForOthers(tx, memberId);
  await tx.db('imported_numbers').where(own).delete();
  await sealedMembers(tx).where(own).delete();
}

/** These hold people's names and addresses, and belong to no account. */
export async function purgeUnownedRows(scope: Scope): Promise<void> {
  const now = scope.now();
  await erasableComplaints(scope).where('closedAt', '<=', now - scope.config.keepDeletedDays * DAY);
  await JobRow.query(scope.db)
    .delete()
    .whereIn('kind', [sendMail.kind, LETTER_JOB])
    .where('failedAt', '<=', now - KEEP_UNSENT_MAIL);
}
