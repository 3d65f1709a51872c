import { useTranslation } from 'react-i18next';
import useSWR from 'swr';
import { api } from '#shared/ui/api.ts';
import { toast } from '#shared/ui/toast.ts';
import { shouldRetryOnError } from '#shared/ui/use-call.ts';
import { pushObstacle, turnPushOff, turnPushOn, type PushObstacle } from './browser-push.ts';
import { browserSubscription } from './browser-subscription.ts';
import { noteDeclined } from './declined.ts';

/** It is on only if both ends agree: the browser's half outlives a session that is ended from elsewhere. */
async function readState(): Promise<'on' | 'off' | PushObstacle> {
  const obstacle = pushObstacle();
  if (obstacle) return obstacle;
  if (!(await browserSubscription().catch(() => undefined))) return 'off';
  return (await api.get('/user/push')).subscribed ? 'on' : 'off';
}

/** Notifications on this device. `state` is `undefined` until it is known. */
export function usePush() {
  const { t } = useTranslation('portal-push');
  const { data: state, mutate } = useSWR('push', readState, { shouldRetryOnError });

  async function turnOn() {
    try {
      const outcome = await turnPushOn();
      toast[outcome === 'on' ? 'success' : 'error'](t(`outcome.${outcome}`));
    } finally {
      await mutate();
    }
  }

  async function turnOff() {
    noteDeclined();
    await turnPushOff().finally(() => mutate());
  }

  return { state, turnOn, turnOff };
}
