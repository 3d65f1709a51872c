import type { DecisionReceipt } from '#shared/contracts/records/review-case.ts';
import { UNDO_SECONDS } from '#shared/domain/review.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { cancelJob } from '#api/platform/jobs/job.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { ConsentRow } from '#api/features/consents/ledger.ts';
import { ContactReveal } from '#api/features/relations/browsing/models.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { indexDetails } from './flags/index-details.ts';
import { changeMemberFiles } from '../media/file-use.ts';
import type { Member } from '../members/model.ts';
import { lockMember, type MemberChange } from '../members/store.ts';
import { claimCase, dropClaim } from './claims.ts';
import { finishDecision, finishDecisionLater, jobNameOf } from './finish.ts';
import { DecisionRow, UndoRow, type Deferred } from './models.ts';

const UNDO_MS = UNDO_SECONDS * 1000;

const movedEnd = ({ paidUntil }: Member, by: number) => paidUntil && paidUntil + by;

const receiptOf = ({ decisionId, until, deferred }: UndoRow): DecisionReceipt => ({
  decisionId,
  undoUntil: isoInstant(until),
  held: deferred?.held !== undefined,
});

interface Outcome {
  change: MemberChange;
  /** Kept apart from `change`, so that undoing it spares a renewal made meanwhile. */
  extendedBy?: number;
  deferred: Deferred;
  clientId: string | null | undefined;
  consentId?: number;
}

/** Applies a decision so that it can be taken back for a minute. Its e-mail waits as long. */
export async function applyUndoably(tx: Tx, by: Staff, before: Member, outcome: Outcome) {
  const { change, extendedBy = 0, ...kept } = outcome;
  const paidUntil = movedEnd(before, extendedBy);
  const member = await changeMemberFiles(tx, before, { ...change, paidUntil });
  if (before.waitingChanges) await indexDetails(tx, member);
  const fields = Object.keys(change) as (keyof MemberChange)[];
  const ids = { memberId: member.id, decisionId: newPublicId() };

  await UndoRow.query(tx.db).deleteById(member.id);
  const undo = await UndoRow.query(tx.db).insert({
    ...ids,
    ...kept,
    staffId: by.id,
    until: tx.now() + UNDO_MS,
    version: member.version,
    restore: Object.fromEntries(fields.map((field) => [field, before[field]])),
    extendedBy,
  });
  await dropClaim(tx, member);
  await finishDecisionLater.enqueue(tx, ids, { delay: UNDO_MS, name: jobNameOf(ids.decisionId) });
  return receiptOf(undo);
}

/** For a decision that is sent again because its answer was lost. */
export async function earlierReceipt(tx: Tx, by: Staff, member: Member, clientId?: string | null) {
  if (!clientId) return undefined;
  const undo = await UndoRow.query(tx.db).findOne({
    memberId: member.id,
    staffId: by.id,
    clientId,
  });
  return undo && receiptOf(undo);
}

async function lockOwnDecision(tx: Tx, by: Staff, decisionId: string) {
  const read = async () => found(await UndoRow.query(tx.db).findOne({ decisionId }));
  const { staffId, memberId } = await read();
  if (staffId !== by.id) throw new ApiError('FORBIDDEN');
  const member = await lockMember(tx, { id: memberId });
  // Read again under the lock: whoever held it may have finished or replaced the decision.
  return { member, undo: await read() };
}

export async function confirmDecision(tx: Tx, by: Staff, decisionId: string): Promise<void> {
  await finishDecision(tx, (await lockOwnDecision(tx, by, decisionId)).member);
}

const contactsOpenedSince = (scope: Scope, { id }: Member, since: number) =>
  ContactReveal.query(scope.db)
    .where((either) => void either.where({ memberId: id }).orWhere({ byId: id }))
    .where('createdAt', '>=', since)
    .resultSize();

export async function undoDecision(tx: Tx, by: Staff, decisionId: string) {
  const { member: decided, undo } = await lockOwnDecision(tx, by, decisionId);
  const isUndoable = tx.now() < undo.until && (await cancelJob(tx, jobNameOf(decisionId)));
  if (!isUndoable) throw new ApiError('UNDO_TOO_LATE');
  if (decided.version !== undo.version) throw new ApiError('STALE_VERSION');

  const paidUntil = movedEnd(decided, -undo.extendedBy);
  const member = await changeMemberFiles(tx, decided, { ...undo.restore, paidUntil });
  if (member.waitingChanges) await indexDetails(tx, member);
  await undo.$query(tx.db).delete();
  if (undo.consentId !== null) await ConsentRow.query(tx.db).where({ id: undo.consentId }).delete();
  await DecisionRow.query(tx.db).delete().where({ publicId: decisionId });

  const contactsOpened = await contactsOpenedSince(tx, member, undo.until - UNDO_MS);
  await recordEvent(tx, by, 'decisionUndone', member);
  await claimCase(tx, by, member);
  return { member, contactsOpened };
}
