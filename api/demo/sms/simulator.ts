import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import Koa, { type Context } from 'koa';
import { koaBody } from 'koa-body';
import { array, object, string } from 'yup';
import { LANGUAGES } from '#shared/domain/languages.ts';
import { SMS_TEMPLATES } from '#shared/domain/sms.ts';
import { templateSetting } from '#api/platform/config/sms.ts';
import { FLOW_PATH } from '#api/platform/sms/msg91.ts';
import { templateText, VARIABLES, type Sender } from '#api/platform/sms/templates.ts';

/** `refuse` and `noBalance` are errors that come as HTTP 200. */
export const SMS_TROUBLES = ['refuse', 'noBalance', 'serverError', 'hang', 'undelivered'] as const;
type SmsTrouble = (typeof SMS_TROUBLES)[number];

interface ReceivedSms {
  /** As Sobat stores it: ten digits in India, and E.164 elsewhere. */
  to: string;
  text: string;
}

const AUTH_KEY = 'demo-auth-key';
const REPORT_TOKEN = 'demo-delivery-report-token';
const MOST_KEPT = 5000;

const REGISTERED = SMS_TEMPLATES.flatMap((template) =>
  LANGUAGES.map((language) => ({
    template,
    language,
    id: `${template}-${language}`,
    setting: templateSetting(template, language),
  })),
);

const flowRequest = object({
  template_id: string().required(),
  recipients: array(
    object({ mobiles: string().required(), code: string(), profile: string() }).required(),
  ).required(),
}).required();

const refusal = (code: string, message: string) => ({ type: 'error', code, message });

/**
 * A stand-in for MSG91's Flow API on loopback, for the demo and the tests. `sender` is a function,
 * because the site may learn its own port only after the simulator has started.
 */
export async function startSmsSimulator(sender: () => Sender) {
  const received: ReceivedSms[] = [];
  const reports: object[] = [];
  const hanging = new Set<() => void>();
  let trouble: SmsTrouble | null = null;

  function submit(ctx: Context) {
    const request: unknown = ctx.request.body;
    if (ctx.get('authkey') !== AUTH_KEY) return refusal('207', 'Invalid authentication key');
    if (trouble === 'noBalance') return refusal('301', 'Insufficient balance');
    if (!flowRequest.isValidSync(request, { strict: true })) return refusal('', 'Invalid request');
    const registered = REGISTERED.find(({ id }) => id === request.template_id);
    if (!registered || trouble === 'refuse') return refusal('401', 'Template not approved');
    if (request.recipients.some(({ mobiles }) => !/^[1-9]\d{7,14}$/.test(mobiles)))
      return refusal('202', 'Invalid mobile number');

    const { template, language } = registered;
    const requestId = randomBytes(12).toString('hex');
    for (const recipient of request.recipients) {
      const value = recipient[VARIABLES[template].name] ?? '';
      const to = `+${recipient.mobiles}`.replace(/^\+91/, '');
      const arrives = trouble !== 'undelivered';
      if (arrives)
        received.unshift({ to, text: templateText(sender(), template, language, value) });
      const [status, desc] = arrives ? ['1', 'DELIVERED'] : ['2', 'FAILED'];
      reports.push({ requestId, number: recipient.mobiles, status, desc });
    }
    received.splice(MOST_KEPT);
    return { type: 'success', message: requestId };
  }

  const server = new Koa()
    .use(koaBody())
    .use(async (ctx) => {
      // A client would lose its next request on a connection that was kept across `close`.
      ctx.set('Connection', 'close');
      if (ctx.method !== 'POST' || ctx.path !== FLOW_PATH) return;
      if (trouble === 'serverError') ctx.status = 503;
      else if (trouble !== 'hang') ctx.body = submit(ctx);
      else {
        await new Promise<void>((release) => hanging.add(release));
        ctx.status = 504;
      }
    })
    .listen(0, '127.0.0.1');
  await once(server, 'listening');

  /** `null` ends the trouble. Requests that were left hanging then fail. */
  function misbehave(next: SmsTrouble | null) {
    trouble = next;
    for (const release of hanging) release();
    hanging.clear();
  }

  /** Posts the delivery reports that are due. As with the real gateway, one may be lost. */
  async function sendReports() {
    for (const report of reports.splice(0)) {
      await fetch(`${sender().publicUrl}/api/sms/report?token=${REPORT_TOKEN}`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body: JSON.stringify(report),
        signal: AbortSignal.timeout(5000),
      })
        .then((response) => response.body?.cancel())
        .catch(() => {});
    }
  }

  return {
    /** What points a site at this simulator. */
    settings: {
      MSG91_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
      MSG91_AUTH_KEY: AUTH_KEY,
      MSG91_REPORT_TOKEN: REPORT_TOKEN,
      ...Object.fromEntries(REGISTERED.map(({ setting, id }) => [setting, id])),
    },
    /** Newest first. */
    received,
    trouble: () => trouble,
    hanging: () => hanging.size,
    misbehave,
    sendReports,
    async close() {
      misbehave(null);
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

export type SmsSimulator = Awaited<ReturnType<typeof startSmsSimulator>>;
