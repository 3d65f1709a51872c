import type { Input } from '#shared/contracts/table.ts';
import { mayDecide } from '#shared/domain/member-state.ts';
import { DOCUMENT_REASONS, REJECT_REASONS } from '#shared/domain/review.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Origin } from '../access/handlers.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import type { Member, Rejection } from '../members/model.ts';
import { isPaid } from '../members/eligibility.ts';
import { approveChanges } from '../members/waiting-changes.ts';
import { requireAllParts, requireCandidate } from './approval-checks.ts';
import { finishDecision } from './finish.ts';
import { recordDecision } from './record-decision.ts';
import { applyUndoably, earlierReceipt } from './undo.ts';
import { verifiedByApproval } from './verification.ts';

type Ruling = Input<'/admin/user/update'>;

function rejectionIn({ reason, note }: Ruling): Rejection {
  const listed = REJECT_REASONS.find((each) => each === reason);
  const words = [listed ? null : reason, note].filter(Boolean).join('\n');
  return { reason: listed ?? 'other', note: words || null };
}

async function approve(tx: Tx, by: Staff, member: Member, ruling: Ruling, origin: Origin) {
  const { approvedAt, paidSince, photos, waitingChanges } = member;
  const now = tx.now();
  requireAllParts(member);
  const consentId = await requireCandidate(tx, member, { by, way: ruling.candidateAgreed, origin });
  await recordEvent(tx, by, 'approved', member);
  return applyUndoably(tx, by, member, {
    change: {
      status: 'ACTIVE',
      rejection: null,
      approvedAt: now,
      approvalHeldAt: ruling.hold ? now : null,
      verification: await verifiedByApproval(tx, member),
      shownPhotos: photos,
      ...(waitingChanges && approveChanges(member, waitingChanges)),
      photosSubmittedAt: null,
    },
    // The wait for the first approval is added to the member's year.
    extendedBy: approvedAt === null && paidSince !== null ? now - paidSince : 0,
    deferred: ruling.hold
      ? { held: 'profile', events: [] }
      : { events: [{ kind: 'approved', approvedAt: now }] },
    clientId: ruling.clientId,
    consentId,
  });
}

async function reject(tx: Tx, by: Staff, member: Member, ruling: Ruling) {
  const rejection = rejectionIn(ruling);
  const detail = { reason: rejection.reason, note: rejection.note ?? undefined };
  await recordEvent(tx, by, 'rejected', member, detail);
  const verification = DOCUMENT_REASONS.includes(rejection.reason) ? null : member.verification;
  return applyUndoably(tx, by, member, {
    change: { status: 'REJECT', rejection, verification, photosSubmittedAt: null },
    deferred: { events: [{ kind: 'rejected', rejection }] },
    clientId: ruling.clientId,
  });
}

export async function decide(tx: Tx, by: Staff, before: Member, ruling: Ruling, origin: Origin) {
  const { status, version } = ruling;
  const now = tx.now();
  const earlier = await earlierReceipt(tx, by, before, ruling.clientId);
  if (earlier) return earlier;
  if (version != null && version !== before.version) throw new ApiError('STALE_VERSION');
  if (!mayDecide(before.status, status) || (status === 'ACTIVE' && !isPaid(before, now))) {
    throw new ApiError('DECISION_NOT_ALLOWED');
  }

  const member = await finishDecision(tx, before);
  const rejection = status === 'REJECT' ? rejectionIn(ruling) : null;
  const receipt = await (rejection
    ? reject(tx, by, member, ruling)
    : approve(tx, by, member, ruling, origin));
  await recordDecision(tx, member, { publicId: receipt.decisionId, staffId: by.id, rejection });
  return receipt;
}
