import { newPublicId } from '#api/platform/crypto/tokens.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent } from '../audit/record.ts';
import type { Member, Rejection } from '../members/model.ts';
import { changeMember } from '../members/store.ts';
import { tell } from '../notifications/tell.ts';
import { addToTallies } from '../tallies/record.ts';
import { dropClaim } from './claims.ts';
import { startDocumentClock } from './erase-document.ts';
import { DecisionRow } from './models.ts';

const rejection: Rejection = { reason: 'ineligible', note: null };

/**
 * For a locked member whom `staffId` refunded as not eligible: only a review lists them again. Like
 * the refund it cannot be undone, and the next reviewer sees it as the last decision.
 */
export async function rejectIneligible(tx: Tx, before: Member, staffId: number): Promise<Member> {
  if (before.status === null || before.rejection?.reason === rejection.reason) return before;
  const status = 'REJECT';
  const member = await changeMember(tx, before, { status, rejection, photosSubmittedAt: null });
  await dropClaim(tx, member);
  await startDocumentClock(tx, member);
  await recordEvent(tx, 'system', 'rejected', member, { reason: rejection.reason });

  const { details, photos, documentFront, documentBack } = member;
  const { publicId } = await DecisionRow.query(tx.db).insert({
    publicId: newPublicId(),
    memberId: member.id,
    staffId,
    status,
    ...rejection,
    at: tx.now(),
    waitedMs: null,
    seen: { details, photos, documentFront, documentBack },
  });
  await addToTallies(tx, 'decisions', { publicId });
  await tell(tx, member, { kind: 'rejected', rejection });
  return member;
}
