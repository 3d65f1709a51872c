import { gunzipSync, gzipSync } from 'node:zlib';
import type { Parts } from '#api/platform/db/table.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { ledgerOf } from '#api/features/consents/ledger.ts';
import { DeletedMember, sealedPurpose } from '#api/features/members/deleted.ts';
import { emailOf } from '#api/features/members/imported.ts';
import type { Member } from '#api/features/members/model.ts';

/** The parts that are read back. `evidence` is compressed, as it may hold years of messages. */
interface Kept extends Pick<Member, 'mobileNumber' | 'email' | 'details' | 'suspensionReason'> {
  /** A record sealed by release 0.3 has none. */
  phones?: string[];
  evidence?: string;
}

const sealed = ({ vault }: Scope, memberId: number, kept: Kept) =>
  vault.sealText(JSON.stringify(kept), sealedPurpose(memberId));

/** Who they were, what they said of themselves and agreed to: what the law has the operator keep. */
export async function seal(tx: Tx, member: Member, evidence: Parts | undefined) {
  const { id, mobileNumber, joinedAt, joinedFrom, declaredAt, status, suspensionReason } = member;
  const kept = {
    mobileNumber,
    phones: member.phones,
    email: emailOf(member),
    oldNumber: member.oldNumber,
    joinedAt,
    joinedFrom,
    declaredAt,
    details: member.details,
    status,
    suspensionReason,
    consents: await ledgerOf(tx, member),
    evidence: evidence && gzipSync(JSON.stringify(evidence)).toString('base64'),
  };
  await DeletedMember.query(tx.db).insert({
    memberId: id,
    publicId: member.publicId,
    bannedAt: member.suspendedAt,
    record: sealed(tx, id, kept),
    deletedAt: tx.now(),
  });
}

export function unseal(
  { vault }: Scope,
  { memberId, record }: Pick<DeletedMember, 'memberId' | 'record'>,
) {
  const { evidence, ...kept } = JSON.parse(vault.openText(record, sealedPurpose(memberId))) as Kept;
  const json = evidence && gunzipSync(Buffer.from(evidence, 'base64')).toString();
  return {
    kept: { phones: [], ...kept },
    evidence: json ? (JSON.parse(json) as Parts) : undefined,
  };
}

/** Leaves what any deleted account has. */
export async function dropEvidence(tx: Tx, row: DeletedMember) {
  const { memberId } = row;
  await DeletedMember.query(tx.db)
    .where({ memberId })
    .patch({ record: sealed(tx, memberId, unseal(tx, row).kept) });
}

/** Placing a hold, releasing it and purging take turns on this lock. */
export const lockSealed = (tx: Tx, memberId: number) =>
  DeletedMember.query(tx.db).where({ memberId }).forUpdate().first();
