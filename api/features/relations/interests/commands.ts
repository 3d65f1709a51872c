import { DAYS_BETWEEN_INTERESTS, type InterestStatus } from '#shared/domain/interests.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { closeFollowUp, raiseFollowUp } from '#api/features/follow-ups/store.ts';
import { interestsLeft } from '../browsing/daily-limits.ts';
import { interestStatusWith } from '../browsing/interest-status.ts';
import { pairOf } from '../browsing/pairs.ts';
import { announceChange } from '../inbox/revisions.ts';
import type { Member } from '#api/features/members/model.ts';
import { isListed } from '#api/features/members/eligibility.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { appendMessage, markRead, openConversation } from '../messages/store.ts';
import { addNotification, retract } from '#api/features/notifications/store.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { Interest, noteOf, notePurpose } from './model.ts';

// Each needs both members locked, and may be repeated: a phone often cannot tell that a call arrived.

const interestOf = (tx: Tx, sender: Member, receiver: Member) =>
  Interest.query(tx.db).where(pairOf(sender, receiver));

/** Moves a waiting interest on, and returns it as it was: `undefined` if it is there already. */
async function settle(tx: Tx, sender: Member, receiver: Member, state: Interest['state']) {
  const interest = await interestOf(tx, sender, receiver).first();
  if (interest?.state === state) return undefined;
  if (interest?.state !== 'waiting') throw new ApiError('INTEREST_NOT_WAITING');
  await interestOf(tx, sender, receiver).patch({ state, answeredAt: tx.now() });
  await retract(tx, receiver, { kind: 'interestReceived', aboutId: sender.id });
  await closeFollowUp(tx, receiver, { reason: 'interest', about: sender });
  await announceChange(tx, sender, receiver);
  return interest;
}

export const declineInterest = (tx: Tx, receiver: Member, sender: Member) =>
  settle(tx, sender, receiver, 'declined');

export const withdrawInterest = (tx: Tx, sender: Member, receiver: Member) =>
  settle(tx, sender, receiver, 'withdrawn');

/** Returns false if it was accepted already. */
async function makeMatch(tx: Tx, receiver: Member, sender: Member): Promise<boolean> {
  const interest = await settle(tx, sender, receiver, 'accepted');
  if (!interest) return false;
  // The sender once declined the receiver, and has thought again.
  await interestOf(tx, receiver, sender).where({ state: 'declined' }).patch({ state: 'withdrawn' });
  await openConversation(tx, sender, receiver);
  await tell(tx, sender, { kind: 'interestAccepted', aboutId: receiver.id });
  await retract(tx, sender, { kind: 'photosAsked', aboutId: receiver.id });
  await retract(tx, receiver, { kind: 'photosAsked', aboutId: sender.id });

  const note = noteOf(tx, interest);
  if (note) {
    await appendMessage(tx, sender, receiver, note, { createdAt: interest.createdAt });
    await interestOf(tx, sender, receiver).patch({ note: null });
  }
  return true;
}

/** Whoever accepts has read the note. One whose own interest crossed it has not. */
export async function acceptInterest(tx: Tx, receiver: Member, sender: Member): Promise<void> {
  if (await makeMatch(tx, receiver, sender)) await markRead(tx, receiver, sender);
}

async function refuseUnlessFree(tx: Tx, sender: Member, interestStatus: InterestStatus) {
  if (interestStatus === 'declined') throw new ApiError('INTEREST_DECLINED');
  if (interestStatus === 'withdrawn') {
    throw new ApiError('INTEREST_TOO_SOON', { values: { days: DAYS_BETWEEN_INTERESTS } });
  }
  if (!isListed(sender)) throw new ApiError('PROFILE_NOT_SHOWN');
  if ((await interestsLeft(tx, sender)) === 0) {
    throw new ApiError('DAILY_INTEREST_LIMIT', { values: { most: tx.config.dailyInterests } });
  }
}

export async function sendInterest(tx: Tx, sender: Member, receiver: Member, note?: string | null) {
  const interestStatus = await interestStatusWith(tx, sender, receiver);
  if (interestStatus === 'sent' || interestStatus === 'accepted') return;
  if (interestStatus === 'received') {
    await makeMatch(tx, sender, receiver);
    // They are looking at the answer, so it is only listed.
    await addNotification(tx, sender, { kind: 'interestAccepted', aboutId: receiver.id });
    if (note) await appendMessage(tx, sender, receiver, note);
    return;
  }

  await refuseUnlessFree(tx, sender, interestStatus);
  const pair = pairOf(sender, receiver);
  await Interest.query(tx.db)
    .insert({
      ...pair,
      state: 'waiting',
      note: note ? tx.vault.sealText(note, notePurpose(pair)) : null,
      createdAt: tx.now(),
      answeredAt: null,
    })
    .onConflict(['byId', 'memberId'])
    .merge();
  await tell(tx, receiver, { kind: 'interestReceived', aboutId: sender.id });
  if (isOfficeRun(receiver))
    await raiseFollowUp(tx, receiver, { reason: 'interest', about: sender });
  await announceChange(tx, sender, receiver);
}
