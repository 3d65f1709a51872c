import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { enqueue } from '#api/platform/jobs/job.ts';
import type { Recipient } from '#api/platform/mail/send-mail.ts';
import { tryToSpend } from '#api/platform/rate-limit.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { Invitation } from '../members/invitations.ts';
import type { Member } from '../members/model.ts';
import { queueNewsSms } from '../sms/send.ts';
import type { Channel, MemberEvent } from './event.ts';
import { entryOf, type Event } from './events.ts';
import { addNotification, type News } from './store.ts';

export const LETTER_JOB = 'mail.letter';
export const NEWS_JOB = 'news.route';

export interface QueuedLetter {
  /** The same in every attempt, so that a mail program can drop a second copy. */
  id: string;
  memberId: number;
  event: Event;
  formerAddress?: Recipient;
}

export interface QueuedNews extends QueuedLetter {
  tried: Channel[];
  /** How often a push has been tried. */
  pushes?: number;
  /** This channel gave no answer. Another could bring a second copy, so none is used. */
  mayHaveArrived?: Channel;
}

/** For `whereNotExists` on members, so that a batch does not mark these as told. */
export const unacceptedInvitation = ({ db }: Scope) =>
  Invitation.query(db).where('memberId', db.ref('members.id'));

/** Counts one letter. Returns whether the event's limit has been passed. */
export async function isOverLetterLimit(scope: Scope, memberId: number, event: Event) {
  const { limit, per } = (entryOf(event) as MemberEvent<Event>).letterLimit ?? {};
  const subject = per ? `${memberId} ${per(event)}` : memberId;
  return limit !== undefined && (await tryToSpend(scope, limit, subject)) > 0;
}

interface Reader extends Pick<Member, 'id' | 'email' | 'language'> {
  /** An event for a former address also goes to these by SMS, at any hour. */
  formerPhones?: string[];
}

/**
 * Pass the transaction of the change. The text is written when it is sent, to the address and in
 * the language that the member has by then, and only if the event is still true.
 */
export async function tell(tx: Tx, member: Reader, event: Event): Promise<void> {
  const entry = entryOf(event);
  const { id: memberId, email, language, formerPhones = [] } = member;
  const queued: QueuedLetter = { id: newPublicId(), memberId, event };

  if ('formerAddress' in entry) {
    for (const to of formerPhones) await queueNewsSms(tx, { to, member });
    if (email) await enqueue(tx, LETTER_JOB, { ...queued, formerAddress: { email, language } });
    return;
  }

  if ('listed' in entry) await addNotification(tx, member, event as News);
  if (entry.news) {
    const news: QueuedNews = { ...queued, tried: [] };
    await enqueue(tx, NEWS_JOB, news, { delay: entry.news.delay });
  } else if (entry.letter && (entry.beforeConsent || email)) {
    if (!(await isOverLetterLimit(tx, memberId, event))) await enqueue(tx, LETTER_JOB, queued);
  }
}

/** For an alert about the sign-in, which would otherwise not reach a member who has no email. */
export async function alertByPhone(tx: Tx, member: Member): Promise<void> {
  const { email, mobileNumber: to, phoneConfirmedAt } = member;
  if (!email && to && phoneConfirmedAt !== null) await queueNewsSms(tx, { to, member });
}
