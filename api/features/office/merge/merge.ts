import { CONSENT_VERSIONS } from '#shared/domain/consents.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { MergeObstacle } from '#shared/domain/office.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '#api/features/audit/record.ts';
import { recordAnswers } from '#api/features/consents/answer.ts';
import { ledgerOf, standingOf } from '#api/features/consents/ledger.ts';
import { changeMemberFiles } from '#api/features/media/file-use.ts';
import { isOnHold } from '#api/features/members/legal-holds.ts';
import { MergedRecord } from '#api/features/members/merged.ts';
import type { Member } from '#api/features/members/model.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { deleteRow } from '#api/features/privacy/deletion/delete-member.ts';
import { seal } from '#api/features/privacy/deletion/sealed-record.ts';
import { reconcileConnections } from '#api/features/relations/reconcile-connections.ts';
import { finishDecision } from '#api/features/review/finish.ts';
import { indexDetails } from '#api/features/review/flags/index-details.ts';
import { settleStatus } from '../profiles/settle-status.ts';
import { combined } from './combine.ts';
import { moveRows } from './move-rows.ts';
import { lockMember } from '#api/features/members/store.ts';
import { confirmationsOf } from '#api/features/members/confirmations.ts';

export async function obstacleTo(
  scope: Scope,
  kept: Member,
  other: Member,
): Promise<MergeObstacle | null> {
  if (kept.id === other.id) return 'sameRecord';
  for (const member of [kept, other]) {
    // A merge discards answers and files, which a hold is there to keep.
    if (await isOnHold(scope, member.id)) return 'onHold';
    if (await confirmationsOf(scope, member).first()) return 'awaitsConfirmation';
  }
  return isOfficeRun(kept) && !isOfficeRun(other) ? 'otherHasSignIn' : null;
}

/** The newest entry of a ledger counts, so joining two could bury a refusal under an agreement. */
async function refusalsOf(tx: Tx, member: Member) {
  const ledger = await ledgerOf(tx, member);
  return (['profile', 'candidate'] as const)
    .filter((purpose) => standingOf(member, ledger, purpose).state === 'refused')
    .map((purpose) => ({
      purpose,
      version: CONSENT_VERSIONS[purpose],
      answer: 'refused' as const,
    }));
}

/** Both must be locked. `other` is deleted, and leaves the sealed record that any account does. */
export async function mergeRecords(tx: Tx, by: Actor, both: { kept: Member; other: Member }) {
  const kept = await finishDecision(tx, both.kept);
  const other = await finishDecision(tx, both.other);
  const change = await combined(tx, kept, other);
  const refusals = [...(await refusalsOf(tx, kept)), ...(await refusalsOf(tx, other))];

  await seal(tx, other, undefined);
  await moveRows(tx, { keptId: kept.id, goneId: other.id });
  await MergedRecord.query(tx.db).insert({
    memberId: other.id,
    publicId: other.publicId,
    keptId: kept.id,
  });
  await deleteRow(tx, other);
  // Read again, since the two may have shared a sign-in.
  const changed = await changeMemberFiles(tx, await lockMember(tx, { id: kept.id }), change);
  const source = { channel: 'staff', language: kept.language, address: null } as const;
  const { member } = await recordAnswers(tx, changed, refusals, source);

  await reconcileConnections(tx, member);
  await indexDetails(tx, member);
  await recordEvent(tx, by, 'recordsMerged', member, {
    from: profileNumber(other.id),
    to: profileNumber(kept.id),
  });
  await tell(tx, other, { kind: 'merged' });
  return settleStatus(tx, by, member);
}
