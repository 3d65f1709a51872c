import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { defineJob, enqueue, PermanentFailure, type Attempt } from '#api/platform/jobs/job.ts';
import { deliverMail, writeLetter } from '#api/platform/mail/send-mail.ts';
import type { Scope, Services } from '#api/platform/services.ts';
import { emailOf } from '#api/features/members/imported.ts';
import type { Member } from '#api/features/members/model.ts';
import { linkFor, sharesSignIn } from '#api/features/members/sign-in.ts';
import { findMember, membersByIds } from '#api/features/members/store.ts';
import { entryOf } from '#api/features/notifications/events.ts';
import type { News } from '#api/features/notifications/store.ts';
import {
  LETTER_JOB,
  NEWS_JOB,
  type QueuedLetter,
  type QueuedNews,
} from '#api/features/notifications/tell.ts';
import { isShown } from './activity/shown-notifications.ts';
import { isCurrent } from './delivery/current.ts';
import { handBack } from './delivery/hand-back.ts';

/** About a day's worth. */
const TRIES_BEFORE_A_CALL = 32;

const stringsOf = (facts: object) =>
  Object.fromEntries(
    Object.entries(facts).filter((fact): fact is [string, string] => typeof fact[1] === 'string'),
  );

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
async function send(app: Services, queued: QueuedLetter): Promise<boolean> {
  const letter = await letterFor(app, queued);
  if (letter) await deliverMail(app, { ...letter, id: queued.id });
  return letter !== undefined;
}

async function sendNews(app: Services, queued: QueuedNews, attempt: Attempt) {
  try {
    if (await send(app, queued)) return;
  } catch (error) {
    if (!(error instanceof PermanentFailure)) {
      // The letter may yet go, so this leads only to a follow-up.
      if (attempt.attempts === TRIES_BEFORE_A_CALL)
        await enqueue(app, NEWS_JOB, { ...queued, mayHaveArrived: 'email' } satisfies QueuedNews);
      throw error;
    }
    app.log.warn({ err: error }, 'letter refused');
  }
  await handBack(app, attempt, queued);
}

export const sendLetter = defineJob<QueuedLetter | QueuedNews>(
  LETTER_JOB,
  async (app, queued, attempt) => {
    await ('tried' in queued ? sendNews(app, queued, attempt) : send(app, queued));
  },
);
