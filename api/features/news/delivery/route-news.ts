import { DAY } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineJob, enqueue, finishEarly } from '#api/platform/jobs/job.ts';
import { tryToSpend, type Limit } from '#api/platform/rate-limit.ts';
import type { Tx } from '#api/platform/services.ts';
import { closeFollowUp, raiseFollowUp } from '#api/features/follow-ups/store.ts';
import type { Member } from '#api/features/members/model.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import type { Channel, NewsRules } from '#api/features/notifications/event.ts';
import type { Event } from '#api/features/notifications/events.ts';
import {
  isOverLetterLimit,
  LETTER_JOB,
  NEWS_JOB,
  type QueuedNews,
} from '#api/features/notifications/tell.ts';
import { queueNewsSms } from '#api/features/sms/send.ts';
import { isPushOnly, nextChannel } from './channels.ts';
import { currentNews } from './current.ts';
import { pushNews } from './push-news.ts';

const NUDGES: Limit = { name: 'nudge', most: 1, per: DAY };

/** Whether the member was told the like by this channel lately, which is enough. */
async function isRepeat(
  tx: Tx,
  member: Member,
  news: NewsRules<Event>,
  event: Event,
  channel: Channel,
) {
  if (channel === 'push') return false;
  if (channel === 'email' && (await isOverLetterLimit(tx, member.id, event))) return true;
  // `activeAt` is in the subject, so a visit starts the count afresh.
  const subject = `${member.id} ${event.kind} ${channel} ${member.activeAt}`;
  return Boolean(news.nudge) && (await tryToSpend(tx, NUDGES, subject)) > 0;
}

async function sendBy(tx: Tx, member: Member, channel: Channel, queued: QueuedNews) {
  if (channel === 'push') return pushNews.enqueue(tx, queued);
  const payload = { ...queued, tried: [...queued.tried, channel] };
  if (channel === 'email') return enqueue(tx, LETTER_JOB, payload);
  const payloadIfUnsure = { ...payload, mayHaveArrived: channel };
  const ifUndelivered = { kind: NEWS_JOB, payload, payloadIfUnsure };
  await queueNewsSms(tx, { to: member.mobileNumber ?? '', member, ifUndelivered });
}

async function askOfficeToRing(tx: Tx, member: Member, news: NewsRules<Event>, event: Event) {
  if (!news.followUp || isPushOnly(member, news)) return;
  // The office knows of its own decisions, but a warning has to be read out.
  if (isOfficeRun(member) && news.followUp !== 'warning') return;
  const about = 'aboutId' in event ? { id: event.aboutId } : undefined;
  const cause = { reason: news.followUp, about };
  // One from before their last visit no longer shows, and would swallow this one.
  if (cause.reason === 'decision') await closeFollowUp(tx, member, cause);
  await raiseFollowUp(tx, member, cause);
}

/**
 * Gives news to the first channel that is left, which hands it back here if it turns out dead. Each
 * hand-over ends one job and queues the next in one transaction, so only one job ever holds the news.
 */
export const routeNews = defineJob<QueuedNews>(NEWS_JOB, async (app, queued, attempt) => {
  const current = await currentNews(app, queued);
  if (!current) return undefined;
  const { member, news } = current;
  if (news.nudge && isOfficeRun(member)) return undefined;
  const next = await nextChannel(app, member, news, queued);
  if (next?.wait) return { againIn: next.wait };

  return transact(app, async (tx) => {
    if (!(await finishEarly(tx, attempt))) return;
    if (!next) await askOfficeToRing(tx, member, news, queued.event);
    else if (!(await isRepeat(tx, member, news, queued.event, next.channel)))
      await sendBy(tx, member, next.channel, queued);
  });
});
