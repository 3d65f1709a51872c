import { transact } from '#api/platform/db/transact.ts';
import { cancelJob, defineJob } from '#api/platform/jobs/job.ts';
import type { Tx } from '#api/platform/services.ts';
import { indexDetails } from './flags/index-details.ts';
import { changeMemberFiles } from '../media/file-use.ts';
import type { Member } from '../members/model.ts';
import { changeMember, lockMemberIfAny, type MemberChange } from '../members/store.ts';
import { approveChanges, withQueuePlace } from '../members/waiting-changes.ts';
import { tell } from '../notifications/tell.ts';
import { UndoRow, type ApprovedChanges } from './models.ts';

export const jobNameOf = (decisionId: string) => `decision ${decisionId}`;

/** Publishes the approved photos and changes, except those that the member has since removed. */
export function publishApproved(member: Member, passed: ApprovedChanges): MemberChange {
  const { photos, shownPhotos } = member;
  const approved = photos.filter((id) => shownPhotos.includes(id) || passed.photos.includes(id));
  const mainWaits = approved[0] !== photos[0];
  const standIn = shownPhotos.filter((id) => mainWaits && !photos.includes(id));
  return { shownPhotos: [...standIn, ...approved], ...approveChanges(member, passed.changes) };
}

async function releaseProfile(tx: Tx, before: Member): Promise<Member> {
  // Saved searches count as new whoever was approved since they were last opened.
  const approvedAt = tx.now();
  const member = await changeMember(tx, before, { approvalHeldAt: null, approvedAt });
  await tell(tx, member, { kind: 'approved', approvedAt });
  return member;
}

async function releaseChanges(tx: Tx, before: Member, passed: ApprovedChanges): Promise<Member> {
  const change = withQueuePlace(before, publishApproved(before, passed), tx.now());
  const member = await changeMemberFiles(tx, before, change);
  await indexDetails(tx, member);
  return member;
}

/** Ends the undo period of the latest decision on a member, who must be locked. */
export async function finishDecision(tx: Tx, before: Member): Promise<Member> {
  const undo = await UndoRow.query(tx.db).findById(before.id);
  if (!undo?.deferred) return before;
  const { held, events } = undo.deferred;
  await cancelJob(tx, jobNameOf(undo.decisionId));
  await undo.$query(tx.db).patch({ deferred: null, until: Math.min(undo.until, tx.now()) });

  let member = before;
  if (held === 'profile') member = await releaseProfile(tx, before);
  else if (held) member = await releaseChanges(tx, before, held);
  for (const event of events) await tell(tx, member, event);
  return member;
}

export const finishDecisionLater = defineJob<{ memberId: number; decisionId: string }>(
  'review.finish',
  (app, { memberId, decisionId }) =>
    transact(app, async (tx) => {
      const member = await lockMemberIfAny(tx, { id: memberId });
      const isLatest = member && (await UndoRow.query(tx.db).findOne({ decisionId }));
      if (isLatest) await finishDecision(tx, member);
    }),
);
