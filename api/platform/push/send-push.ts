import { generateRequestDetails } from 'web-push';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { hashToken } from '../crypto/tokens.ts';
import { neverConnected } from '../never-connected.ts';
import type { Services } from '../services.ts';
import { isPushService, type Subscription } from './subscription.ts';

const TIME_LIMIT = 10_000;
/** For how long the push service keeps a message for a phone that is off. */
const KEPT_FOR = DAY;
export const USUAL_PAUSE = MINUTE;

export interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

/** What portal/public/service-worker.js shows. */
export interface PushMessage {
  title: string;
  body: string;
  lang: string;
  icon: string;
  /** The page that it opens. A later message for the same page replaces this one. */
  url: string;
}

/** After `noAnswer` the message may have arrived. After `busy` it has not. */
export type PushAnswer =
  { outcome: 'accepted' | 'gone' | 'refused' } | { outcome: 'busy' | 'noAnswer'; pause: number };

/** `Retry-After` is a number of seconds, or a date. */
function pauseOf({ headers }: Response, now: number) {
  const given = headers.get('Retry-After') ?? '';
  const pause = /^\d+$/.test(given) ? Number(given) * 1000 : Date.parse(given) - now;
  return pause > 0 ? Math.min(pause, DAY) : USUAL_PAUSE;
}

function readAnswer(response: Response, now: number): PushAnswer {
  const { ok, status } = response;
  if (ok) return { outcome: 'accepted' };
  if (status === 404 || status === 410) return { outcome: 'gone' };
  if (status === 429 || status >= 500) return { outcome: 'busy', pause: pauseOf(response, now) };
  return { outcome: 'refused' };
}

/** Where a push service can reach the operator. It must be an https: or a mailto: address. */
const contactOf = ({ publicUrl }: Services['config']) =>
  publicUrl.startsWith('https:') ? publicUrl : `mailto:no-reply@${new URL(publicUrl).hostname}`;

export async function sendPush(
  app: Services,
  keys: VapidKeys,
  to: Subscription,
  message: PushMessage,
): Promise<PushAnswer> {
  if (!isPushService(to.endpoint)) return { outcome: 'gone' };
  const { headers, body } = generateRequestDetails(to, JSON.stringify(message), {
    vapidDetails: { ...keys, subject: contactOf(app.config) },
    TTL: KEPT_FOR / 1000,
    // The service can read this, so it is made different for each device.
    topic: hashToken(to.keys.auth + message.url).slice(0, 32),
    // Anything less waits while an Android phone dozes.
    urgency: 'high',
  });
  try {
    const response = await app.fetchPushService(to.endpoint, {
      method: 'POST',
      headers: Object.entries(headers).map(([name, value]) => [name, String(value)]),
      body,
      redirect: 'manual',
      signal: AbortSignal.timeout(TIME_LIMIT),
    });
    await response.body?.cancel();
    const answer = readAnswer(response, app.now());
    if (answer.outcome === 'refused')
      app.log.warn({ service: new URL(to.endpoint).host, status: response.status }, 'push refused');
    return answer;
  } catch (error) {
    return { outcome: neverConnected(error) ? 'busy' : 'noAnswer', pause: USUAL_PAUSE };
  }
}
