import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { countryCode, countryOf } from '#shared/domain/places/countries.ts';
import type { NewsChoice } from '#shared/domain/staying-in-touch.ts';
import type { Services } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import { newsChoiceOf } from '#api/features/members/news-choice.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { takesCodes } from '#api/features/members/sign-in.ts';
import type { Channel, NewsRules } from '#api/features/notifications/event.ts';
import type { Event } from '#api/features/notifications/events.ts';
import type { QueuedNews } from '#api/features/notifications/tell.ts';
import { mayBeTexted } from '#api/features/sms/rules.ts';
import { pushDevicesOf, type PushDevice } from '../push/devices.ts';
import { untilDaytime, zoneOfCountry } from './quiet-hours.ts';

const ORDER: Record<NewsChoice, Channel[]> = {
  auto: ['push', 'email', 'sms'],
  pushOnly: ['push', 'email', 'sms'],
  email: ['email', 'push', 'sms'],
  sms: ['sms', 'push', 'email'],
};

/** Whether the member wants no email, SMS or call about this. */
export const isPushOnly = (member: Member, news: NewsRules<Event>) =>
  Boolean(news.nudge) && newsChoiceOf(member) === 'pushOnly';

function channelsLeft(member: Member, news: NewsRules<Event>, queued: QueuedNews) {
  const order = ORDER[news.emailFirst ? 'email' : newsChoiceOf(member)];
  const pushOnly = isPushOnly(member, news) || queued.mayHaveArrived === 'push';
  return order
    .filter((channel) => channel === 'email' || news.also.includes(channel))
    .filter((channel) => channel === 'push' || !pushOnly)
    .filter((channel) => !queued.tried.includes(channel));
}

const homeZone = ({ details }: Member, now: number) =>
  zoneOfCountry(countryCode(countryOf(details.addressDetails)), now);

export const untilDaytimeOn = (device: PushDevice, member: Member, now: number) =>
  untilDaytime(now, device.timeZone ?? homeZone(member, now));

/** For each channel, how long the night holds it back, or `undefined` if it cannot reach the member. */
const WAITS = {
  async push(app, member) {
    const [device] = await pushDevicesOf(app, member);
    return device && untilDaytimeOn(device, member, app.now());
  },

  // Email wakes no one. What has to go by email waits for a mail server to be set up.
  email: ({ mailer }, { email }, news) => (email && (mailer || news.emailFirst) ? 0 : undefined),

  async sms(app, member) {
    const to = member.mobileNumber;
    // The office rings those whom it runs a profile for. A number that was only typed may be a stranger's.
    if (!to || isOfficeRun(member) || !takesCodes(member)) return undefined;
    if (!(await mayBeTexted(app, to))) return undefined;
    // The phone may be with a candidate abroad, or with their parents at home.
    const now = app.now();
    const zoneOfNumber = zoneOfCountry(parsePhoneNumberFromString(to, 'IN')?.country, now);
    return untilDaytime(now, zoneOfNumber, homeZone(member, now));
  },
} satisfies Record<Channel, (app: Services, member: Member, news: NewsRules<Event>) => unknown>;

export async function nextChannel(
  app: Services,
  member: Member,
  news: NewsRules<Event>,
  queued: QueuedNews,
) {
  if (queued.mayHaveArrived && queued.mayHaveArrived !== 'push') return undefined;
  for (const channel of channelsLeft(member, news, queued)) {
    const wait = await WAITS[channel](app, member, news);
    if (wait !== undefined) return { channel, wait };
  }
  return undefined;
}
