import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { enqueue, type Schedule } from '#api/platform/jobs/job.ts';
import type { Recipient } from '#api/platform/mail/send-mail.ts';
import { tryToSpend } from '#api/platform/rate-limit.ts';
import type { Scope } from '#api/platform/services.ts';
import { Invitation } from '../members/invitations.ts';
import type { Member } from '../members/model.ts';
import { entryOf, type Event } from './events.ts';
import { addNotification, type News } from './store.ts';

export const LETTER_JOB = 'mail.letter';

export interface QueuedLetter {
  /** The same in every attempt, so that a mail program can drop a second copy. */
  id: string;
  memberId: number;
  event: Event;
  formerAddress?: Recipient;
}

/** For `whereNotExists` on members, so that a batch does not mark these as told. */
export const unacceptedInvitation = ({ db }: Scope) =>
  Invitation.query(db).where('memberId', db.ref('members.id'));

/**
 * Pass the transaction of the change. The letter is written when it is sent, to the address and in
 * the language that the member has by then, and only if the event is still true.
 */
export async function tell(
  tx: Scope,
  member: Pick<Member, 'id' | 'email' | 'language'>,
  event: Event,
  when?: Schedule,
): Promise<void> {
  const entry = entryOf(event);
  const queued: QueuedLetter = { id: newPublicId(), memberId: member.id, event };

  if ('formerAddress' in entry) {
    if (member.email === null) return;
    queued.formerAddress = { email: member.email, language: member.language };
  } else {
    if ('listed' in entry) await addNotification(tx, member, event as News);
    if (!entry.letter || !(entry.beforeConsent || member.email)) return;
    const { limit, per } = entry.letterLimit ?? {};
    if (limit && (await tryToSpend(tx, limit, per ? `${member.id} ${per(event)}` : member.id)))
      return;
  }
  await enqueue(tx, LETTER_JOB, queued, when);
}
