import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { hashToken } from '#api/platform/crypto/tokens.ts';
import { defineJob } from '#api/platform/jobs/job.ts';
import { deliverMail, writeLetter } from '#api/platform/mail/send-mail.ts';
import type { Scope } from '#api/platform/services.ts';
import { liveTokens } from '#api/features/accounts/mailed-tokens.ts';
import { emailOf } from '#api/features/members/imported.ts';
import type { Member } from '#api/features/members/model.ts';
import { linkFor, sharesSignIn } from '#api/features/members/sign-in.ts';
import { findMember, membersByIds } from '#api/features/members/store.ts';
import type { MemberEvent } from '#api/features/notifications/event.ts';
import { entryOf, type Event } from '#api/features/notifications/events.ts';
import type { News } from '#api/features/notifications/store.ts';
import { LETTER_JOB, type QueuedLetter } from '#api/features/notifications/tell.ts';
import { isShown } from './activity/shown-notifications.ts';

const stringsOf = (facts: object) =>
  Object.fromEntries(
    Object.entries(facts).filter((fact): fact is [string, string] => typeof fact[1] === 'string'),
  );

/** Whether a member should still be told of an event, by any channel. */
async function isCurrent(scope: Scope, member: Member, entry: MemberEvent<Event>, event: Event) {
  if (!entry.isTrue({ ...event, member, now: scope.now() })) return false;
  const followsNotification = 'listed' in entry && !entry.letterOutlivesNotification;
  if (followsNotification && !(await isShown(scope, member, event as News))) return false;
  const token = entry.mailedToken?.(event);
  return !token || Boolean(await liveTokens(scope).findOne({ tokenHash: hashToken(token) }));
}

/** Of the candidates on a sign-in who have the same notification, the oldest gets the letter. */
async function wentToSibling(scope: Scope, { id, sharesWith }: Member, news: News) {
  const older = await membersByIds(
    scope,
    sharesWith.filter((each) => each < id),
  );
  return (await Promise.all(older.map((each) => isShown(scope, each, news)))).includes(true);
}

/** Says whose letter it is, and makes its links open under that candidate. */
function forCandidate(
  { config }: Scope,
  member: Member,
  letter: Awaited<ReturnType<typeof writeLetter>>,
) {
  const whose = member.details.personalDetails?.firstName ?? profileNumber(member.id);
  const text = letter.text.replaceAll(/https?:\/\/\S+$/gm, (link) =>
    link.startsWith(`${config.publicUrl}/`) ? linkFor(member, link) : link,
  );
  return { ...letter, subject: `${whose}: ${letter.subject}`, text };
}

/** Writes every letter to a member: as it should read now, or `undefined` if it should no longer go. */
export async function letterFor(
  scope: Scope,
  { memberId, event, formerAddress }: Omit<QueuedLetter, 'id'>,
) {
  const entry = entryOf(event);
  if ('formerAddress' in entry) {
    if (!formerAddress) return undefined;
    const holder = await findMember(scope, { email: formerAddress.email });
    if (!entry.isTrue({ holder, memberId })) return undefined;
    return writeLetter(scope, formerAddress, entry.letter, {});
  }

  const member = await findMember(scope, { id: memberId });
  if (!member || !entry.letter) return undefined;
  const reader = { email: emailOf(member), language: member.language };
  // Someone with no sign-in gets only an invitation: the address on record may be a stranger's.
  if (!(entry.beforeConsent ? reader.email : member.email)) return undefined;
  if (!(await isCurrent(scope, member, entry, event))) return undefined;

  if ('listed' in entry && entry.aboutSignIn && (await wentToSibling(scope, member, event as News)))
    return undefined;

  const moment = { ...event, member, now: scope.now() };
  const letter = typeof entry.letter === 'string' ? entry.letter : entry.letter(moment);
  const values = { ...stringsOf(event), ...entry.values?.(moment) };
  const written = await writeLetter(scope, reader, letter, values);
  return sharesSignIn(member) && !entry.aboutSignIn
    ? forCandidate(scope, member, written)
    : written;
}

/** Every attempt writes the letter afresh, so whatever happened while it waited counts. */
export const sendLetter = defineJob<QueuedLetter>(LETTER_JOB, async (app, queued) => {
  const letter = await letterFor(app, queued);
  if (letter) await deliverMail(app, { ...letter, id: queued.id });
});
