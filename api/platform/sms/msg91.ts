import { mixed, object, string } from 'yup';
import { dialled } from '#shared/domain/phone.ts';
import type { SmsFailure } from '#shared/domain/sms.ts';
import type { SmsSettings } from '../config/sms.ts';
import { neverConnected } from '../never-connected.ts';
import type { SmsGateway, Submission } from './gateway.ts';
import { VARIABLES } from './templates.ts';

export const FLOW_PATH = '/api/v5/flow';

const flowAnswer = object({
  type: string().required(),
  message: string().default(''),
  code: mixed<string | number>().nullable(),
}).required();

/** By MSG91's error number or, since an answer may have none, by its words. */
const REFUSALS: [numbers: string[], words: RegExp, SmsFailure][] = [
  [['207', '418'], /auth|whitelist/i, 'keyRefused'],
  [['301'], /balance|credit/i, 'noBalance'],
  [['203', '400', '401', '403'], /template|flow|sender|entity|dlt/i, 'templateRefused'],
  [['202'], /mobile/i, 'badNumber'],
];
/** The same text went to this number in the last ten seconds. */
const REPEAT = '311';

const BUSY_STATUSES = [429, 502, 503];

/** The provider's own words go no further, because they can repeat the number or the code. */
async function readAnswer(response: Response): Promise<Submission> {
  const text = await response.text();
  if (BUSY_STATUSES.includes(response.status)) return { failure: 'unreachable' };
  if (response.status === 401) return { failure: 'keyRefused' };
  const { type, message, code } = flowAnswer.validateSync(JSON.parse(text));
  if (type === 'success' && response.ok) return { requestId: message.slice(0, 64) || null };

  const number = String(code ?? /^\d{3}\b/.exec(message)?.[0]);
  if (number === REPEAT) return { requestId: null };
  const refusal =
    REFUSALS.find(([numbers]) => numbers.includes(number)) ??
    REFUSALS.find(([, words]) => words.test(message));
  return { failure: refusal?.[2] ?? 'refused' };
}

/** MSG91's Flow API, version 5. */
export const createMsg91 = (settings: SmsSettings, timeoutMs = 10_000): SmsGateway => ({
  async submit({ to, template, language, value }) {
    try {
      const response = await fetch(settings.url + FLOW_PATH, {
        method: 'POST',
        headers: { authkey: settings.authKey, 'Content-Type': 'application/json' },
        body: JSON.stringify({
          template_id: settings.templateIds[template][language],
          short_url: '0',
          realTimeResponse: '1',
          recipients: [{ mobiles: dialled(to).slice(1), [VARIABLES[template].name]: value }],
        }),
        // The key would follow a redirect to any host.
        redirect: 'error',
        signal: AbortSignal.timeout(timeoutMs),
      });
      return await readAnswer(response);
    } catch (error) {
      return { failure: neverConnected(error) ? 'unreachable' : 'noAnswer' };
    }
  },
});

const REPORTED: Partial<Record<number, SmsFailure | 'delivered'>> = {
  1: 'delivered',
  2: 'undelivered',
  9: 'doNotDisturb',
  16: 'refused',
  17: 'blocked',
  25: 'refused',
};

/** What a delivery report's status says. `undefined` for one that is not final. */
export const reportedOutcome = (status: number) => REPORTED[status];
