import { newPublicId } from '#api/platform/crypto/tokens.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent } from '../audit/record.ts';
import type { Member, Rejection } from '../members/model.ts';
import { changeMember } from '../members/store.ts';
import { tell } from '../notifications/tell.ts';
import { dropClaim } from './claims.ts';
import { finishDecision } from './finish.ts';
import { recordDecision } from './record-decision.ts';

const rejection: Rejection = { reason: 'ineligible', note: null };

/**
 * For a locked member whom `staffId` refunded as not eligible: only a review lists them again. Like
 * the refund it cannot be undone, and the next reviewer sees it as the last decision.
 */
export async function rejectIneligible(tx: Tx, before: Member, staffId: number): Promise<Member> {
  if (before.status === null || before.rejection?.reason === rejection.reason) return before;
  const judged = await finishDecision(tx, before);
  const member = await changeMember(tx, judged, {
    status: 'REJECT',
    rejection,
    photosSubmittedAt: null,
  });
  await dropClaim(tx, member);
  await recordEvent(tx, 'system', 'rejected', member, { reason: rejection.reason });
  await recordDecision(tx, judged, { publicId: newPublicId(), staffId, rejection });
  await tell(tx, member, { kind: 'rejected', rejection });
  return member;
}
