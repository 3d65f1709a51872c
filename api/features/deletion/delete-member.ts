import { queueMail } from '#api/platform/mail/send-mail.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '../audit/record.ts';
import { eraseFiles } from '../media/file-use.ts';
import { StoredFile } from '../media/model.ts';
import type { Member } from '../members/model.ts';
import { DecisionRow } from '../review/models.ts';
import { cancelDecisionMail } from '../review/undo.ts';

interface SealedMember {
  memberId: number;
  record: string;
  deletedAt: number;
}

export const sealedMembers = ({ db }: Scope) => db<SealedMember>('sealed_members');

/** Who they were and what they said of themselves: what the law has the operator keep a while. */
async function seal(tx: Tx, member: Member) {
  const { id, mobileNumber, email, joinedAt, joinedFrom, declaredAt, details } = member;
  const { status, suspensionReason } = member;
  const kept = {
    mobileNumber,
    email,
    joinedAt,
    joinedFrom,
    declaredAt,
    details,
    status,
    suspensionReason,
  };
  const record = tx.vault.sealText(JSON.stringify(kept), `sealed member ${id}`);
  await sealedMembers(tx).insert({ memberId: id, record, deletedAt: tx.now() });
}

/** Their sign-ins, listing, favourites and the like go with the row. Payments stay. */
export async function deleteMember(tx: Tx, by: Actor, member: Member, note?: string | null) {
  const own = { memberId: member.id };
  await seal(tx, member);
  await eraseFiles(tx, await StoredFile.query(tx.db).where(own));
  await cancelDecisionMail(tx, member);
  await DecisionRow.query(tx.db).where(own).patch({ seen: null });
  await member.$query(tx.db).delete();

  await recordEvent(tx, by, 'memberDeleted', member, { note: note ?? undefined });
  await queueMail(tx, member, by === 'system' ? 'removedUnpaid' : 'deleted');
}
