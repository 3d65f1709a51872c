import type { Input } from '#shared/contracts/table.ts';
import { mayDecide } from '#shared/domain/member-state.ts';
import { REJECT_REASONS } from '#shared/domain/review.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import type { Member, Rejection } from '../members/model.ts';
import { isPaid } from '../members/standing.ts';
import { addToTallies } from '../tallies/record.ts';
import { startDocumentClock } from './erase-document.ts';
import { DecisionRow } from './models.ts';
import { applyUndoably } from './undo.ts';
import { verifiedByApproval } from './verification.ts';

type Ruling = Input<'/admin/user/update'>;

function rejectionIn({ reason, note }: Ruling): Rejection {
  const listed = REJECT_REASONS.find((each) => each === reason);
  const words = [listed ? null : reason, note].filter(Boolean).join('\n');
  return { reason: listed ?? 'other', note: words || null };
}

async function approve(tx: Tx, by: Staff, member: Member) {
  const { approvedAt, paidSince, photos } = member;
  const now = tx.now();
  await recordEvent(tx, by, 'approved', member);
  return applyUndoably(tx, by, member, {
    change: {
      status: 'ACTIVE',
      rejection: null,
      approvedAt: now,
      verification: await verifiedByApproval(tx, member),
      shownPhotos: photos,
      photosSubmittedAt: null,
    },
    // The wait for the first approval is added to the member's year.
    extendedBy: approvedAt === null && paidSince !== null ? now - paidSince : 0,
    event: { kind: 'approved', approvedAt: now },
  });
}

async function reject(tx: Tx, by: Staff, member: Member, rejection: Rejection) {
  const detail = { reason: rejection.reason, note: rejection.note ?? undefined };
  await recordEvent(tx, by, 'rejected', member, detail);
  return applyUndoably(tx, by, member, {
    change: { status: 'REJECT', rejection, photosSubmittedAt: null },
    event: { kind: 'rejected', rejection },
  });
}

export async function decide(tx: Tx, by: Staff, member: Member, ruling: Ruling) {
  const { status, version } = ruling;
  const now = tx.now();
  if (version != null && version !== member.version) throw new ApiError('STALE_VERSION');
  if (!mayDecide(member.status, status) || (status === 'ACTIVE' && !isPaid(member, now))) {
    throw new ApiError('DECISION_NOT_ALLOWED');
  }

  const rejection = status === 'REJECT' ? rejectionIn(ruling) : null;
  const receipt = await (rejection ? reject(tx, by, member, rejection) : approve(tx, by, member));
  await startDocumentClock(tx, member);
  const { details, photos, documentFront, documentBack, submittedAt } = member;
  await DecisionRow.query(tx.db).insert({
    publicId: receipt.decisionId,
    memberId: member.id,
    staffId: by.id,
    status,
    ...rejection,
    at: now,
    waitedMs: member.status === 'PENDING' && submittedAt !== null ? now - submittedAt : null,
    seen: { details, photos, documentFront, documentBack },
  });
  await addToTallies(tx, 'decisions', { publicId: receipt.decisionId });
  return receipt;
}
