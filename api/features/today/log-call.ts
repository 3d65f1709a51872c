import type { Input } from '#shared/contracts/table.ts';
import { isAnswer, NOT_REACHED, type FollowUpReason } from '#shared/domain/follow-ups.ts';
import { dayInIndia } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { FollowUp } from '../follow-ups/model.ts';
import {
  closeFollowUp,
  keyOf,
  raiseFollowUp,
  saveFollowUp,
  setAside,
} from '../follow-ups/store.ts';
import { mayPay, stageIndex, stageReached } from '../members/eligibility.ts';
import type { Member } from '../members/model.ts';
import { isOfficeRun } from '../members/office-run.ts';
import { findMember, namedMember, withMember } from '../members/store.ts';
import { withBothLocked } from '../relations/browsing/with-both-locked.ts';
import { acceptInterest, declineInterest } from '../relations/interests/commands.ts';
import { openFollowUps, withCause } from './open-follow-ups.ts';
import { idOfColleague, requireComingDay } from './planning.ts';

type Call = Input<'/admin/user/logCall'>;

interface Topic {
  reason: FollowUpReason;
  about?: Member;
}

async function answerInterest(tx: Tx, family: Member, topic: Topic, accepted: boolean) {
  if (!isOfficeRun(family)) throw new ApiError('NOT_OFFICE_RUN');
  const sender = topic.about;
  if (!sender || !(await openFollowUps(tx).where(keyOf(family, topic)).first())) {
    throw new ApiError('INTEREST_NOT_WAITING');
  }
  await (accepted ? acceptInterest : declineInterest)(tx, family, sender);
  // The two have no chat, so the office brings them together.
  if (accepted) await raiseFollowUp(tx, sender, { reason: 'accepted', about: family });
}

/** What a renewal or a stuck member is about now. `null` once they have moved on. */
function basisOf(member: Member, reason: 'renewal' | 'stuck', now: number) {
  if (reason === 'renewal') return mayPay(member, now) ? member.paidUntil : null;
  const isStuck = member.status === null || member.status === 'REJECT';
  return isStuck ? stageIndex(stageReached(member)) : null;
}

/** Moves the follow-up to its next date, or ends it. */
async function planNext(tx: Tx, member: Member, topic: Topic, call: Call) {
  const { reason } = topic;
  const basis =
    reason === 'renewal' || reason === 'stuck' ? basisOf(member, reason, tx.now()) : null;
  const key = keyOf(member, topic);
  const stored = (await withCause(tx).where(key).first()) as FollowUp | undefined;
  if (!call.nextOn) {
    if (stored && reason === 'interest') throw invalidField('nextOn', 'required');
    if (basis === null) await closeFollowUp(tx, member, topic);
    else await setAside(tx, member, reason, basis);
    return;
  }
  // If its cause ended during the call, the date that was promised is still kept.
  await saveFollowUp(tx, {
    ...(stored || basis !== null ? key : keyOf(member, { reason: 'call' })),
    dueOn: call.nextOn,
    staffId: call.staffId ? await idOfColleague(tx, call.staffId) : null,
    note: call.note ?? stored?.note ?? null,
    basis,
  });
}

async function record(tx: Tx, by: Staff, member: Member, topic: Topic, call: Call) {
  const { outcome, nextOn } = call;
  if (isAnswer(outcome)) await answerInterest(tx, member, topic, outcome === 'accepted');
  await planNext(tx, member, topic, call);
  if (!outcome) return;
  if (nextOn && NOT_REACHED.some((each) => each === outcome)) {
    await FollowUp.query(tx.db)
      .where({ memberId: member.id })
      .where('dueOn', '<=', dayInIndia(tx.now()))
      .patch({ dueOn: nextOn });
  }
  await recordEvent(tx, by, 'called', member, {
    topic: topic.reason,
    subject: topic.about && profileNumber(topic.about.id),
    reason: outcome,
    to: nextOn ?? undefined,
    note: call.note ?? undefined,
  });
}

/** A family that was not reached is not rung again about anything else until the next date. */
export async function logCall(scope: Scope, by: Staff, call: Call): Promise<void> {
  const named = await namedMember(scope, call.userId);
  const reason = call.topic ?? 'call';
  if (call.nextOn) requireComingDay(scope, 'nextOn', call.nextOn);
  else if (!call.outcome || call.staffId) throw invalidField('nextOn', 'required');
  if (isAnswer(call.outcome) && reason !== 'interest') throw invalidField('outcome', 'invalid');
  if (call.aboutId && ['call', 'renewal', 'stuck'].includes(reason)) {
    throw invalidField('aboutId', 'invalid');
  }

  // The call was made even if the other person has deleted their account since.
  const other = call.aboutId ? await findMember(scope, { publicId: call.aboutId }) : undefined;
  const work = (tx: Tx, member: Member, about?: Member) =>
    record(tx, by, member, { reason, about }, call);
  await (other ? withBothLocked(scope, named, other, work) : withMember(scope, named, work));
}
