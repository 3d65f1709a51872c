import type { Input } from '#shared/contracts/table.ts';
import { mayDecide } from '#shared/domain/member-state.ts';
import { REJECT_REASONS, UNDO_SECONDS } from '#shared/domain/review.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { cancelJob } from '#api/platform/jobs/job.ts';
import { queueMail } from '#api/platform/mail/send-mail.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { changeMemberFiles } from '../media/file-use.ts';
import type { Member, Rejection } from '../members/model.ts';
import { isPaid } from '../members/standing.ts';
import { lockMember, type MemberChange } from '../members/store.ts';
import { claimCase, dropClaim } from './claims.ts';
import { DecisionRow } from './models.ts';
import { rejectionValues } from './tell-rejection.ts';

export const UNDO_MS = UNDO_SECONDS * 1000;

type Ruling = Input<'/admin/user/update'>;

export const mailJobOf = (decision: DecisionRow) => `decision ${decision.publicId}`;

function rejectionIn({ reason, note }: Ruling): Rejection {
  const listed = REJECT_REASONS.find((each) => each === reason);
  const words = [listed ? null : reason, note].filter(Boolean).join('\n');
  return { reason: listed ?? 'other', note: words || null };
}

/** The wait for the first approval is not the member's doing, so it is added to their year. */
const extensionFor = ({ approvedAt, paidSince }: Member, now: number) =>
  approvedAt === null && paidSince !== null ? now - paidSince : 0;

const movedEnd = ({ paidUntil }: Member, by: number) => paidUntil && paidUntil + by;

export async function decide(tx: Tx, by: Staff, before: Member, ruling: Ruling) {
  const { status, version } = ruling;
  const now = tx.now();
  if (version != null && version !== before.version) throw new ApiError('STALE_VERSION');
  if (!mayDecide(before.status, status) || (status === 'ACTIVE' && !isPaid(before, now))) {
    throw new ApiError('DECISION_NOT_ALLOWED');
  }

  const rejection = status === 'REJECT' ? rejectionIn(ruling) : null;
  const extendedBy = rejection ? 0 : extensionFor(before, now);
  const member = await changeMemberFiles(tx, before, {
    status,
    rejection,
    photosSubmittedAt: null,
    paidUntil: movedEnd(before, extendedBy),
    ...(!rejection && { approvedAt: now, shownPhotos: before.photos }),
  });

  const { details, photos, documentFront, documentBack, submittedAt } = before;
  const restore: MemberChange = {
    status: before.status,
    rejection: before.rejection,
    photosSubmittedAt: before.photosSubmittedAt,
    approvedAt: before.approvedAt,
    shownPhotos: before.shownPhotos,
  };
  const decision = await DecisionRow.query(tx.db).insert({
    publicId: newPublicId(),
    memberId: member.id,
    staffId: by.id,
    status,
    ...rejection,
    at: now,
    waitedMs: before.status === 'PENDING' && submittedAt !== null ? now - submittedAt : null,
    seen: { details, photos, documentFront, documentBack },
    undo: { version: member.version, restore, extendedBy },
  });

  await dropClaim(tx, member);
  const later = { delay: UNDO_MS, name: mailJobOf(decision) };
  if (rejection) {
    const detail = { reason: rejection.reason, note: rejection.note ?? undefined };
    await recordEvent(tx, by, 'rejected', member, detail);
    await queueMail(tx, member, 'rejected', rejectionValues(member, rejection), later);
  } else {
    await recordEvent(tx, by, 'approved', member);
    await queueMail(tx, member, 'approved', {}, later);
  }
  return decision;
}

export async function undoDecision(tx: Tx, by: Staff, decisionId: string): Promise<Member> {
  const decision = found(await DecisionRow.query(tx.db).findOne({ publicId: decisionId }));
  if (decision.staffId !== by.id) throw new ApiError('FORBIDDEN');
  const decided = await lockMember(tx, { id: decision.memberId });
  const { version, restore, extendedBy } = found(decision.undo);

  const inTime = tx.now() < decision.at + UNDO_MS && (await cancelJob(tx, mailJobOf(decision)));
  if (!inTime) throw new ApiError('UNDO_TOO_LATE');
  if (decided.version !== version) throw new ApiError('STALE_VERSION');

  const paidUntil = movedEnd(decided, -extendedBy);
  const member = await changeMemberFiles(tx, decided, { ...restore, paidUntil });
  await decision.$query(tx.db).delete();
  await recordEvent(tx, by, 'decisionUndone', member);
  await claimCase(tx, by, member);
  return member;
}
