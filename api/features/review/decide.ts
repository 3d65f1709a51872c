import type { Input } from '#shared/contracts/table.ts';
import { CONSENT_VERSIONS, type AgreementMethod } from '#shared/domain/consents.ts';
import { mayDecide } from '#shared/domain/member-state.ts';
import { DOCUMENT_REASONS, REJECT_REASONS } from '#shared/domain/review.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { sourceOf } from '#api/features/consents/answer.ts';
import { neededCandidateState } from '#api/features/consents/candidate.ts';
import { ConsentRow } from '#api/features/consents/ledger.ts';
import { missingParts } from '#api/features/members/checks.ts';
import type { Origin } from '../access/handlers.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import type { Member, Rejection } from '../members/model.ts';
import { isPaid } from '../members/eligibility.ts';
import { reviewGaps } from '../members/listing-gaps.ts';
import { isOfficeRun } from '../members/office-run.ts';
import type { MemberChange } from '../members/store.ts';
import { approveChanges } from '../members/waiting-changes.ts';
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

const cannotApprove = (why: keyof TextNamespaces['review']['cannotApprove']) =>
  new ApiError('DECISION_NOT_ALLOWED', { message: (t) => t(`review:cannotApprove.${why}`) });

function requireNoGaps(tx: Tx, member: Member): void {
  const gaps = [
    ...reviewGaps(tx, member),
    ...(isPaid(member, tx.now()) ? [] : ['membership' as const]),
  ];
  if (gaps.length === 0) return;
  throw new ApiError('DECISION_NOT_ALLOWED', {
    message: (t) =>
      t('review:cannotList', { gaps: gaps.map((gap) => t(`review:gap.${gap}`)).join('; ') }),
  });
}

function requireAllParts(member: Member): void {
  const [part] = missingParts(member);
  if (part) throw cannotApprove(part);
}

/**
 * A relative's profile needs the candidate's agreement. If that is recorded now, this returns its
 * row's id, so that undoing the approval can take it back. The family's link is left working.
 */
async function requireCandidate(
  tx: Tx,
  member: Member,
  { by, way, origin }: { by: Staff; way: AgreementMethod | null | undefined; origin: Origin },
): Promise<number | undefined> {
  const state = await neededCandidateState(tx, member);
  if (state === 'refused') throw cannotApprove('candidateRefused');
  if (state !== 'missing') return undefined;
  if (!way) throw cannotApprove('candidateNotAsked');

  await recordEvent(tx, by, 'candidateAgreed', member, { reason: way });
  const { id } = await ConsentRow.query(tx.db).insert({
    memberId: member.id,
    purpose: 'candidate',
    version: CONSENT_VERSIONS.candidate,
    answer: 'given',
    ...sourceOf('staff', origin),
    at: tx.now(),
  });
  return id;
}

/** What an approval changes, and how much it adds to the membership. */
export async function approvalOf(tx: Tx, member: Member) {
  const { approvedAt, paidSince, photos, waitingChanges } = member;
  const now = tx.now();
  const change: MemberChange = {
    status: 'ACTIVE',
    rejection: null,
    approvedAt: now,
    verification: await verifiedByApproval(tx, member),
    shownPhotos: photos,
    ...(waitingChanges && approveChanges(member, waitingChanges)),
    photosSubmittedAt: null,
  };
  // The wait for the first approval is added to the member's year.
  return { change, extendedBy: approvedAt === null && paidSince !== null ? now - paidSince : 0 };
}

async function approve(tx: Tx, by: Staff, member: Member, ruling: Ruling, origin: Origin) {
  const now = tx.now();
  requireAllParts(member);
  const consentId = await requireCandidate(tx, member, { by, way: ruling.candidateAgreed, origin });
  await recordEvent(tx, by, 'approved', member);
  const { change, extendedBy } = await approvalOf(tx, member);
  return applyUndoably(tx, by, member, {
    change: { ...change, approvedAt: now, approvalHeldAt: ruling.hold ? now : null },
    extendedBy,
    deferred: ruling.hold
      ? { held: 'profile', events: [] }
      : { events: [{ kind: 'approved', approvedAt: now }] },
    clientId: ruling.clientId,
    consentId,
  });
}

async function reject(tx: Tx, by: Staff, member: Member, ruling: Ruling, rejection: Rejection) {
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
  if (status === 'ACTIVE' && isOfficeRun(before)) requireNoGaps(tx, before);
  if (!mayDecide(before.status, status) || (status === 'ACTIVE' && !isPaid(before, now))) {
    throw new ApiError('DECISION_NOT_ALLOWED');
  }

  const member = await finishDecision(tx, before);
  const rejection = status === 'REJECT' ? rejectionIn(ruling) : null;
  const receipt = await (rejection
    ? reject(tx, by, member, ruling, rejection)
    : approve(tx, by, member, ruling, origin));
  await recordDecision(tx, member, { publicId: receipt.decisionId, staffId: by.id, rejection });
  return receipt;
}
