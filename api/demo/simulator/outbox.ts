import { webhookAuthorization } from '#api/platform/phonepe/webhook.ts';
import type { Fault } from './faults.ts';
import type { Webhook } from './messages.ts';

const WEBHOOK_TIMEOUT_MS = 5000;

export interface WebhookTarget {
  /** A function, because the site may learn its own port only after the simulator has started. */
  url: () => string;
  username: string;
  password: string;
}

export type Outbox = ReturnType<typeof createOutbox>;

/** Sends webhooks, and holds what is to happen late. */
export function createOutbox(target: WebhookTarget) {
  const held: (() => Promise<void>)[] = [];

  async function post(webhook: Webhook) {
    try {
      const response = await fetch(target.url(), {
        method: 'POST',
        headers: {
          Authorization: webhookAuthorization(target.username, target.password),
          'Content-Type': 'application/json',
        },
        body: JSON.stringify(webhook),
        signal: AbortSignal.timeout(WEBHOOK_TIMEOUT_MS),
        redirect: 'manual',
      });
      await response.body?.cancel();
    } catch {
      // As with the real gateway, a payment stands even when its webhook is lost.
    }
  }

  return {
    async send(webhook: Webhook, fault?: Fault): Promise<void> {
      if (fault === 'missingWebhook') return;
      if (fault === 'lateWebhook') return void held.push(() => post(webhook));
      await Promise.all([post(webhook), fault === 'duplicateWebhook' && post(webhook)]);
      if (fault === 'staleWebhook') {
        const event = webhook.event.replace('completed', 'failed');
        await post({ event, payload: { ...webhook.payload, state: 'FAILED' } });
      }
    },

    later: (work: () => Promise<void>) => void held.push(work),

    /** Newest first, so that late news is also out of order. */
    async release(): Promise<void> {
      for (const work of held.splice(0).reverse()) await work();
    },
  };
}
