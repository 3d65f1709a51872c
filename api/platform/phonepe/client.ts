import { ValidationError } from 'yup';
import { cleanText } from '#shared/domain/input/clean.ts';
import {
  errorCodeOf,
  payAnswer,
  refundAnswer,
  statusAnswer,
  tokenAnswer,
  type OrderState,
  type StatusAnswer,
} from './protocol.ts';
import { createTokenCache, type Token } from './token-cache.ts';

const DEFAULT_TIMEOUT_MS = 10_000;

interface PhonePeSettings {
  authUrl: string;
  apiUrl: string;
  clientId: string;
  clientSecret: string;
  clientVersion: string | number;
  /** For each request, its body included. */
  timeoutMs?: number;
}

interface NewOrder {
  merchantOrderId: string;
  amountPaise: number;
  returnUrl: string;
  expireAfterSeconds: number;
}

interface CreatedOrder {
  orderId: string;
  redirectUrl: string;
  /** Epoch milliseconds. */
  expiresAt: number;
}

interface OrderStatus {
  state: OrderState;
  amountPaise: number;
  transactionId: string | null;
}

interface NewRefund {
  merchantRefundId: string;
  merchantOrderId: string;
  amountPaise: number;
}

export interface PhonePe {
  /** Resolves if PhonePe takes the credentials. It makes no order. */
  signIn(): Promise<void>;
  /** After a time-out or a 5xx the order may exist all the same: ask for its status. */
  createOrder(order: NewOrder): Promise<CreatedOrder>;
  /** Null when PhonePe does not know the order. */
  orderStatus(merchantOrderId: string): Promise<OrderStatus | null>;
  /**
   * Only the status says what became of it: a refund that was sent before may be refused too.
   * `refusal` is the HTTP status and PhonePe's code, or null if it has the refund.
   */
  refund(refund: NewRefund): Promise<{ refusal: string | null }>;
  /** Null when PhonePe does not know the refund. */
  refundStatus(merchantRefundId: string): Promise<OrderState | null>;
}

/** Safe to log: it never quotes a request or an answer, since both can hold secrets. */
export class GatewayError extends Error {
  override readonly name = 'GatewayError';
  /** The HTTP status, if PhonePe answered. */
  readonly httpStatus: number | undefined;

  constructor(problem: string, httpStatus?: number) {
    super(`PhonePe ${problem}`);
    this.httpStatus = httpStatus;
  }
}

interface Answer {
  status: number;
  body: unknown;
}

export function createPhonePe(settings: PhonePeSettings, now: () => number): PhonePe {
  const timeoutMs = settings.timeoutMs ?? DEFAULT_TIMEOUT_MS;
  const tokens = createTokenCache(requestToken, now);

  async function requestToken(): Promise<Token> {
    const body = new URLSearchParams({
      client_id: settings.clientId,
      client_secret: settings.clientSecret,
      client_version: String(settings.clientVersion),
      grant_type: 'client_credentials',
    });
    const url = `${settings.authUrl}/v1/oauth/token`;
    const token = read('token', await send(url, { method: 'POST', body }, timeoutMs), tokenAnswer);
    return { value: token.access_token, expiresAt: token.expires_at * 1000 };
  }

  async function call(path: string, request: RequestInit = {}): Promise<Answer> {
    const attempt = async () => {
      const token = await tokens.get();
      const headers = { Authorization: `O-Bearer ${token}`, 'Content-Type': 'application/json' };
      const answer = await send(settings.apiUrl + path, { ...request, headers }, timeoutMs);
      if (answer.status === 401) tokens.discard(token);
      return answer;
    };
    const first = await attempt();
    return first.status === 401 ? attempt() : first;
  }

  return {
    async signIn() {
      await tokens.get();
    },

    async createOrder({ merchantOrderId, amountPaise, returnUrl, expireAfterSeconds }) {
      const body = JSON.stringify({
        merchantOrderId,
        amount: amountPaise,
        expireAfter: expireAfterSeconds,
        paymentFlow: { type: 'PG_CHECKOUT', merchantUrls: { redirectUrl: returnUrl } },
      });
      const answer = await call('/checkout/v2/pay', { method: 'POST', body });
      const { orderId, redirectUrl, expireAt } = read('payment', answer, payAnswer);
      return { orderId, redirectUrl, expiresAt: expireAt };
    },

    async orderStatus(merchantOrderId) {
      const id = encodeURIComponent(merchantOrderId);
      const answer = await call(`/checkout/v2/order/${id}/status?details=false`);
      if (isUnknownOrder(answer)) return null;
      const order = read('status', answer, statusAnswer);
      return { state: order.state, amountPaise: order.amount, transactionId: transactionOf(order) };
    },

    async refund({ merchantRefundId, merchantOrderId, amountPaise }) {
      const body = JSON.stringify({
        merchantRefundId,
        originalMerchantOrderId: merchantOrderId,
        amount: amountPaise,
      });
      const answer = await call('/payments/v2/refund', { method: 'POST', body });
      if (answer.status === 400 || answer.status === 402) {
        const code = errorCodeOf(answer.body) ?? '';
        if (/duplicat/i.test(code)) return { refusal: null };
        return { refusal: cleanText(`${answer.status} ${code.slice(0, 64)}`) };
      }
      read('refund', answer, refundAnswer);
      return { refusal: null };
    },

    async refundStatus(merchantRefundId) {
      const id = encodeURIComponent(merchantRefundId);
      const answer = await call(`/payments/v2/refund/${id}/status`);
      if (answer.status === 404 || isRefusal(answer)) return null;
      const { state } = read('refund status', answer, refundAnswer);
      return state === 'COMPLETED' || state === 'FAILED' ? state : 'PENDING';
    },
  };
}

async function send(url: string, request: RequestInit, timeoutMs: number): Promise<Answer> {
  const signal = AbortSignal.timeout(timeoutMs);
  try {
    // Following a redirect would hand the credentials to another address.
    const response = await fetch(url, { ...request, signal, redirect: 'manual' });
    return { status: response.status, body: parseJson(await response.text()) };
  } catch {
    throw new GatewayError(signal.aborted ? 'did not answer in time' : 'could not be reached');
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function read<T>(
  request: string,
  { status, body }: Answer,
  schema: { validateSync(value: unknown, options: { strict: true }): T },
): T {
  if (status < 200 || status > 299) {
    // Other text might repeat the credentials that were sent.
    const code = /^[A-Z][A-Z\d_]{0,63}$/.exec(errorCodeOf(body) ?? '')?.[0];
    const reason = [status, code].join(' ').trim();
    throw new GatewayError(`refused the ${request} request (${reason})`, status);
  }
  try {
    return schema.validateSync(body, { strict: true });
  } catch (error) {
    const field = (error instanceof ValidationError && error.path) || 'body';
    throw new GatewayError(`answered the ${request} request with an unexpected ${field}`, status);
  }
}

/** A 400 with no code comes from a proxy, and says nothing of what was asked. */
const isRefusal = ({ status, body }: Answer) => status === 400 && errorCodeOf(body) !== undefined;

/** The code for this varies. */
const isUnknownOrder = (answer: Answer) =>
  isRefusal(answer) && errorCodeOf(answer.body) !== 'BAD_REQUEST';

/** An order can have several attempts: this is the one that gave it its state. */
function transactionOf({ state, paymentDetails }: StatusAnswer): string | null {
  return paymentDetails?.findLast((attempt) => attempt.state === state)?.transactionId ?? null;
}
