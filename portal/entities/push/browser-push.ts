import { api } from '#shared/ui/api.ts';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';
import { dropBrowserSubscription } from './browser-subscription.ts';

const hasPush = () =>
  'PushManager' in window && 'Notification' in window && 'serviceWorker' in navigator;

/** An iPad says that it is a Mac. */
const isApplePhone = () =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

export type PushObstacle = 'blocked' | 'homeScreen' | 'unsupported';

/** What stops this browser from taking notifications, if anything. */
export function pushObstacle(): PushObstacle | undefined {
  if (hasPush()) return Notification.permission === 'denied' ? 'blocked' : undefined;
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  return isApplePhone() && !isInstalled ? 'homeScreen' : 'unsupported';
}

async function subscribeAfresh(applicationServerKey: string) {
  await navigator.serviceWorker.register('/service-worker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may be dead, or made for another key.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** Call it from a tap, or Safari does not ask. */
export async function turnPushOn(): Promise<'on' | 'notAllowed' | 'failed'> {
  if ((await Notification.requestPermission()) !== 'granted') return 'notAllowed';
  const { publicKey } = await api.post('/user/push/key');
  const made = await withScriptTimeout(subscribeAfresh(publicKey)).catch(() => undefined);
  if (!made) return 'failed';
  const { p256dh = '', auth = '' } = made.toJSON().keys ?? {};
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  await api.post('/user/push/subscribe', {
    endpoint: made.endpoint,
    keys: { p256dh, auth },
    timeZone,
  });
  return 'on';
}

export async function turnPushOff(): Promise<void> {
  await api.post('/user/push/unsubscribe');
  await dropBrowserSubscription();
}
