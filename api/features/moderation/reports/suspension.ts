import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import type { Member } from '#api/features/members/model.ts';
import { changeMember } from '#api/features/members/store.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { ReportRow } from './model.ts';

export async function suspend(tx: Tx, by: Staff, member: Member, note: string): Promise<Member> {
  if (member.suspendedAt !== null && member.suspensionReason === note) return member;
  await recordEvent(tx, by, 'suspended', member, { note });
  await tell(tx, member, { kind: 'suspended', note });
  const suspendedAt = member.suspendedAt ?? tx.now();
  return changeMember(tx, member, { suspendedAt, suspensionReason: note });
}

/** Also answers the member's open appeal, if they have one. */
export async function reinstate(tx: Tx, by: Staff, member: Member, note: string | null) {
  if (member.suspendedAt === null) return member;
  await ReportRow.query(tx.db)
    .where({ memberId: member.id, category: 'appeal', closedAt: null })
    .patch({ closedAt: tx.now(), closedById: by.id, action: 'reinstate', note });
  await recordEvent(tx, by, 'reinstated', member, { note: note ?? undefined });
  await tell(tx, member, { kind: 'reinstated', note: note ?? '' });
  return changeMember(tx, member, { suspendedAt: null, suspensionReason: null });
}
