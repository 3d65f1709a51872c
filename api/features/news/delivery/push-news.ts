import { HOUR } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { iconAddress } from '#shared/domain/icons.ts';
import { defineJob } from '#api/platform/jobs/job.ts';
import {
  sendPush,
  USUAL_PAUSE,
  type PushAnswer,
  type PushMessage,
} from '#api/platform/push/send-push.ts';
import type { Scope, Services } from '#api/platform/services.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Member } from '#api/features/members/model.ts';
import { linkFor, sharesSignIn } from '#api/features/members/sign-in.ts';
import type { NewsRules } from '#api/features/notifications/event.ts';
import type { Event } from '#api/features/notifications/events.ts';
import type { QueuedNews } from '#api/features/notifications/tell.ts';
import { iconVersion } from '#api/features/site/icons.ts';
import { PushDevice, pushDevicesOf, subscriptionOf } from '../push/devices.ts';
import { vapidKeys } from '../push/keys.ts';
import { untilDaytimeOn } from './channels.ts';
import { currentNews } from './current.ts';
import { handBack } from './hand-back.ts';

const MOST_TRIES = 4;
const LONGEST_WAIT = HOUR;

/** It shows on a locked screen, so it names no one but the candidate whose news it is. */
async function writePush(scope: Scope, member: Member, news: NewsRules<Event>, event: Event) {
  const { site } = await siteSettings(scope);
  const whose = member.details.personalDetails?.firstName ?? profileNumber(member.id);
  const page = typeof news.page === 'string' ? news.page : news.page(event);
  return {
    title: sharesSignIn(member) ? `${whose} · ${site.name}` : site.name,
    body: textsIn(member.language)(`api-mail:push.says.${news.says}`),
    lang: member.language,
    icon: iconAddress('small', await iconVersion(scope)),
    url: linkFor(member, scope.config.publicUrl + page),
  } satisfies PushMessage;
}

async function pushTo(app: Services, device: PushDevice, message: PushMessage) {
  const pause = device.pausedUntil - app.now();
  if (pause > 0) return { outcome: 'busy', pause } satisfies PushAnswer;
  const answer = await sendPush(app, await vapidKeys(app), subscriptionOf(app, device), message);
  const row = PushDevice.query(app.db).where({ endpointHash: device.endpointHash });
  if (answer.outcome === 'gone') await row.delete();
  if ('pause' in answer) await row.patch({ pausedUntil: app.now() + answer.pause });
  return answer;
}

/** Sending it again is harmless, because the second notification replaces the first. */
export const pushNews = defineJob<QueuedNews>('news.push', async (app, queued, attempt) => {
  const current = await currentNews(app, queued);
  if (!current) return;
  const message = await writePush(app, current.member, current.news, queued.event);
  const devices = await pushDevicesOf(app, current.member);
  // A candidate abroad and their parents at home may share a sign-in.
  const awake = devices.filter((device) => !untilDaytimeOn(device, current.member, app.now()));
  const answers = await Promise.all(awake.map((device) => pushTo(app, device, message)));
  const outcomes = answers.map(({ outcome }) => outcome);
  if (outcomes.includes('accepted')) return;

  const next = { ...queued, pushes: (queued.pushes ?? 0) + 1 };
  // An earlier attempt at this job was cut short, perhaps after it had sent.
  if (attempt.attempts > 1 || outcomes.includes('noAnswer')) next.mayHaveArrived = 'push';
  const pauses = answers.flatMap((answer) => ('pause' in answer ? [answer.pause] : []));
  // A device that sleeps has yet to be tried, and `routeNews` waits for its morning.
  const wait = Math.min(...pauses, awake.length < devices.length ? USUAL_PAUSE : Infinity);
  if (wait <= LONGEST_WAIT && next.pushes < MOST_TRIES) await handBack(app, attempt, next, wait);
  else await handBack(app, attempt, { ...next, tried: [...next.tried, 'push'] });
});
