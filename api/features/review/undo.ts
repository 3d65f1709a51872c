import { UNDO_SECONDS } from '#shared/domain/review.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { cancelJob } from '#api/platform/jobs/job.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { changeMemberFiles } from '../media/file-use.ts';
import type { Member } from '../members/model.ts';
import { lockMember, type MemberChange } from '../members/store.ts';
import type { Event } from '../notifications/events.ts';
import { tell } from '../notifications/tell.ts';
import { takeFromTallies } from '../tallies/record.ts';
import { claimCase, dropClaim } from './claims.ts';
import { DecisionRow, UndoRow } from './models.ts';

const UNDO_MS = UNDO_SECONDS * 1000;

const mailJobOf = (decisionId: string) => `decision ${decisionId}`;

const movedEnd = ({ paidUntil }: Member, by: number) => paidUntil && paidUntil + by;

interface Outcome {
  change: MemberChange;
  /** Kept apart from `change`, so that undoing it spares a renewal made meanwhile. */
  extendedBy?: number;
  event: Event;
}

/** Applies a decision so that it can be taken back for a minute. Its e-mail waits as long. */
export async function applyUndoably(tx: Tx, by: Staff, before: Member, outcome: Outcome) {
  const { change, extendedBy = 0, event } = outcome;
  const paidUntil = movedEnd(before, extendedBy);
  const member = await changeMemberFiles(tx, before, { ...change, paidUntil });
  const fields = Object.keys(change) as (keyof MemberChange)[];
  const decisionId = newPublicId();
  const until = tx.now() + UNDO_MS;

  await UndoRow.query(tx.db).deleteById(member.id);
  await UndoRow.query(tx.db).insert({
    memberId: member.id,
    decisionId,
    staffId: by.id,
    until,
    version: member.version,
    restore: Object.fromEntries(fields.map((field) => [field, before[field]])),
    extendedBy,
  });
  await dropClaim(tx, member);
  await tell(tx, member, event, { delay: UNDO_MS, name: mailJobOf(decisionId) });
  return { decisionId, undoUntil: isoInstant(until) };
}

export async function undoDecision(tx: Tx, by: Staff, decisionId: string): Promise<Member> {
  const undo = found(await UndoRow.query(tx.db).findOne({ decisionId }));
  if (undo.staffId !== by.id) throw new ApiError('FORBIDDEN');
  const decided = await lockMember(tx, { id: undo.memberId });
  const inTime = tx.now() < undo.until && (await cancelJob(tx, mailJobOf(decisionId)));
  if (!inTime) throw new ApiError('UNDO_TOO_LATE');
  if (decided.version !== undo.version) throw new ApiError('STALE_VERSION');

  const paidUntil = movedEnd(decided, -undo.extendedBy);
  const member = await changeMemberFiles(tx, decided, { ...undo.restore, paidUntil });
  await undo.$query(tx.db).delete();
  await takeFromTallies(tx, 'decisions', { publicId: decisionId });
  await DecisionRow.query(tx.db).delete().where({ publicId: decisionId });
  await recordEvent(tx, by, 'decisionUndone', member);
  await claimCase(tx, by, member);
  return member;
}
