import { MINUTE } from '#shared/domain/calendar.ts';
import { CLAIM_MINUTES } from '#shared/domain/review.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { reviewers } from '#shared/contracts/access.ts';
import { Staff } from '../access/models.ts';
import type { Member } from '../members/model.ts';
import { ClaimRow } from './models.ts';

/** A claim counts only while its holder may still decide. */
export function liveClaims({ db, now }: Scope) {
  const deciders = Staff.query(db)
    .select('id')
    .whereNull('disabledAt')
    .whereIn('role', [...reviewers.roles]);
  return ClaimRow.query(db).where('expiresAt', '>', now()).whereIn('staffId', deciders);
}

/** Claims a waiting case unless someone else holds it. The member must be locked. */
export async function claimCase(tx: Tx, by: Staff, member: Member): Promise<boolean> {
  if (member.status !== 'PENDING' && member.photosSubmittedAt === null) return false;
  const held = await liveClaims(tx).findOne({ memberId: member.id });
  if (held && held.staffId !== by.id) return false;
  await ClaimRow.query(tx.db)
    .insert({ memberId: member.id, staffId: by.id, expiresAt: tx.now() + CLAIM_MINUTES * MINUTE })
    .onConflict('memberId')
    .merge();
  return true;
}

export const dropClaim = ({ db }: Scope, member: Member) =>
  ClaimRow.query(db).deleteById(member.id);
