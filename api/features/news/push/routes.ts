import { parseTimeZone } from '#shared/domain/input/time-zone.ts';
import { transact } from '#api/platform/db/transact.ts';
import { invalidField } from '#api/platform/http/api-error.ts';
import { areUsableKeys, isPushService } from '#api/platform/push/subscription.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { PushDevice, subscribe } from './devices.ts';
import { vapidKeys } from './keys.ts';

export const pushRoutes = {
  '/user/push': async ({ app, sessionId }) => ({
    subscribed: Boolean(await PushDevice.query(app.db).findOne({ sessionId })),
  }),

  '/user/push/key': async ({ app }) => ({ publicKey: (await vapidKeys(app)).publicKey }),

  async '/user/push/subscribe'({ app, sessionId, input: { endpoint, keys, timeZone } }) {
    if (!isPushService(endpoint))
      throw invalidField('endpoint', (t) => t('api-mail:push.unknownService'));
    if (!areUsableKeys(keys)) throw invalidField('keys', 'invalid');
    // A browser may know a newer zone than this server does, which is no reason to refuse it.
    const zone = parseTimeZone(timeZone ?? '');
    await transact(app, (tx) =>
      subscribe(tx, sessionId, { endpoint, keys }, zone.ok ? zone.value : null),
    );
    return {};
  },

  async '/user/push/unsubscribe'({ app, sessionId }) {
    await PushDevice.query(app.db).delete().where({ sessionId });
    return {};
  },
} satisfies Routes;
