import { mkdirSync } from 'node:fs';
import path from 'node:path';
import type { Config } from '#api/platform/config/config.ts';
import { readSms } from '#api/platform/config/sms.ts';
import { createMailbox } from './mailbox.ts';
import { startSimulator } from './simulator/simulator.ts';
import { serveSmsInbox } from './sms/inbox-page.ts';
import { startSmsSimulator } from './sms/simulator.ts';

const MERCHANT = { clientId: 'DEMO', clientSecret: 'demo-secret', clientVersion: '1' };
const WEBHOOK = { username: 'demo_site', password: 'demo1234hook' };

/** Starts the payment and SMS simulators and a mailbox, and points `config` away from any real ones. */
export async function startStandIns(config: Config, now: () => number, { saveOrders = true } = {}) {
  mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
  const simulator = await startSimulator({
    ...MERCHANT,
    webhook: { ...WEBHOOK, url: () => `${config.publicUrl}/api/payment/webhook` },
    now,
    stateFile: saveOrders ? path.join(config.dataDir, 'simulator.json') : undefined,
    earlierOrderPaise: config.feePaise,
  });
  config.gateway = {
    ...MERCHANT,
    authUrl: simulator.url,
    apiUrl: simulator.url,
    checkoutScript: null,
    webhookUsername: WEBHOOK.username,
    webhookPassword: WEBHOOK.password,
  };
  const sms = await startSmsSimulator(() => ({
    siteName: config.site.name,
    publicUrl: config.publicUrl,
  }));
  config.sms = readSms(sms.settings);
  const mailbox = createMailbox(path.join(config.dataDir, 'mailbox.jsonl'));
  return {
    simulator,
    sms,
    mailbox,
    /** /dev/mail and /dev/sms. */
    pages: [mailbox.serve, serveSmsInbox(sms)],
    close: () => Promise.all([simulator.close(), sms.close()]),
  };
}
