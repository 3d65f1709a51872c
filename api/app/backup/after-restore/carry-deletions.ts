import { DAY } from '#shared/domain/calendar.ts';
import { deleteMember } from '#api/features/privacy/deletion/delete-member.ts';
import { unseal } from '#api/features/privacy/deletion/sealed-record.ts';
import { leaveTraces } from '#api/features/review/flags/traces.ts';
import { Member } from '#api/features/members/model.ts';
import { findMember } from '#api/features/members/store.ts';
import { transact } from '#api/platform/db/transact.ts';
import type { Tx } from '#api/platform/services.ts';
import { DeletedMember, sealedPurpose } from '#api/features/members/deleted.ts';
import { LegalHold } from '#api/features/members/legal-holds.ts';
import { carryRows, resealed, type Carrying } from './carrying.ts';
import type { MergedRecord } from '#api/features/members/merged.ts';
import { mergeRecords } from '#api/features/office/merge/merge.ts';

interface SealedRow {
  memberId: number;
  record: string;
  deletedAt: number;
  bannedAt?: number | null;
}

/** Before the deletions, which would otherwise erase what a hold protects. */
export const carryHolds = (carrying: Carrying) =>
  carryRows<{ memberId: number }>(carrying, 'legal_holds', async (tx, hold) => {
    if (await LegalHold.query(tx.db).where({ memberId: hold.memberId }).first()) return false;
    await LegalHold.query(tx.db).insert(hold);
    return true;
  });

/** Before the deletions, which would otherwise take a merged record's payments and photos with it. */
export const carryMerges = (carrying: Carrying) =>
  carryRows<MergedRecord>(carrying, 'merged_records', async (tx, { publicId, keptId }) => {
    const kept = await findMember(tx, { id: keptId });
    const other = await findMember(tx, { publicId });
    if (!kept || !other) return false;
    await mergeRecords(tx, 'system', { kept, other });
    return true;
  });

function isRecordOf({ vault }: Tx, record: string, { id, joinedAt }: Member) {
  const kept = JSON.parse(vault.openText(record, sealedPurpose(id))) as { joinedAt: number };
  return kept.joinedAt === joinedAt;
}

/**
 * Repeats the deletions that left a sealed record. A member who is merely missing is restored,
 * since that may be the loss being repaired. A record that decrypts identifies its member.
 */
export const carryDeletions = (carrying: Carrying, isLaterState: boolean) =>
  carryRows<SealedRow>(carrying, 'sealed_members', async (tx, row) => {
    const { memberId, deletedAt, bannedAt } = row;
    const own = () => DeletedMember.query(tx.db).where({ memberId });
    if (await own().select('memberId').first()) {
      if (bannedAt && isLaterState) await own().patch({ bannedAt });
      return false;
    }
    const record = resealed(tx, row.record, sealedPurpose(memberId));
    const member = await findMember(tx, { id: memberId });
    if (!member) {
      // They joined after this backup. The law wants the record, and a later backup may have them.
      // With no `publicId`, a routine leaves the traces by which they are known if they return.
      if (record && isLaterState)
        await DeletedMember.query(tx.db).insert({ ...row, record, publicId: null });
      return false;
    }
    if (!(record ? isRecordOf(tx, record, member) : isLaterState)) return false;
    await deleteMember(tx, 'system', member);
    await own().patch({ deletedAt, ...(bannedAt && { bannedAt }), ...(record && { record }) });
    // The backup lacks any name or number that they gave later.
    if (record) await leaveTraces(tx, { ...unseal(tx, { memberId, record }).kept, id: memberId });
    return true;
  });

/** A backup older than KEEP_DELETED_DAYS may hold members of whom not even the record is left. */
export async function carryPurges({ scope, replaced, since }: Carrying): Promise<number> {
  if (scope.now() - since < scope.config.keepDeletedDays * DAY) return 0;
  const remaining = new Set<number>();
  for await (const rows of replaced.rows<{ id: number }>('members')) {
    for (const { id } of rows) remaining.add(id);
  }
  const ids = await Member.query(scope.db).pluck('id');
  const gone = ids.filter((id) => !remaining.has(id));
  for (const id of gone) {
    await transact(scope, async (tx) => {
      const member = await findMember(tx, { id });
      if (member) await deleteMember(tx, 'system', member);
    });
  }
  return gone.length;
}
