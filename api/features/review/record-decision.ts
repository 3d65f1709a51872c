import type { Tx } from '#api/platform/services.ts';
import { startDocumentClock } from '../media/erase-document.ts';
import type { Member, Rejection } from '../members/model.ts';
import { ownDetails } from '../members/waiting-changes.ts';
import { DecisionRow } from './models.ts';

interface Decision {
  publicId: string;
  staffId: number;
  /** `null` for an approval. */
  rejection: Rejection | null;
}

/** `member` is as they were before the decision. */
export async function recordDecision(tx: Tx, member: Member, decision: Decision): Promise<void> {
  const { publicId, staffId, rejection } = decision;
  const now = tx.now();
  await startDocumentClock(tx, member);
  const { photos, documentFront, documentBack, submittedAt } = member;
  const details = rejection ? member.details : ownDetails(member);
  await DecisionRow.query(tx.db).insert({
    publicId,
    memberId: member.id,
    staffId,
    status: rejection ? 'REJECT' : 'ACTIVE',
    ...rejection,
    at: now,
    waitedMs: member.status === 'PENDING' && submittedAt !== null ? now - submittedAt : null,
    seen: { details, photos, documentFront, documentBack },
  });
}
