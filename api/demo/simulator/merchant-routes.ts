import { Router } from '@koa/router';
import type { Context, Middleware } from 'koa';
import { number, object, string, type InferType } from 'yup';
import { newToken } from '#api/platform/crypto/tokens.ts';
import { MERCHANT_ORDER_ID } from '#api/platform/phonepe/protocol.ts';
import { bodyOf, refuse, unreliably } from './calls.ts';
import type { ChooseFault } from './faults.ts';
import type { Ledger, Order } from './ledger.ts';
import { describeOrder } from './messages.ts';
import type { Outbox } from './outbox.ts';
import { refundRoutes } from './refund-routes.ts';

const TOKEN_LIFE_SECONDS = 3600;
const DEFAULT_ORDER_LIFE_SECONDS = 1200;

export interface Merchant {
  clientId: string;
  clientSecret: string;
  clientVersion: string | number;
}

const tokenRequest = object({
  client_id: string().required(),
  client_secret: string().required(),
  client_version: string().required(),
  grant_type: string().required().oneOf(['client_credentials']),
}).required();

const payRequest = object({
  merchantOrderId: string().required().matches(MERCHANT_ORDER_ID),
  amount: number().required().integer().min(100),
  expireAfter: number().integer().min(300).max(3600),
  paymentFlow: object({
    type: string().required().oneOf(['PG_CHECKOUT']),
    merchantUrls: object({
      redirectUrl: string()
        .required()
        .matches(/^https?:\/\//)
        .test((url) => URL.canParse(url)),
    }).required(),
  }).required(),
}).required();

/** The calls that a merchant's server makes. */
export function merchantRoutes(
  { now, ...merchant }: Merchant & { now: () => number },
  ledger: Ledger,
  outbox: Outbox,
  choose: ChooseFault,
  checkoutUrl: (order: Order) => string,
) {
  const router = new Router({ sensitive: true, strict: true });
  const expiryOfHeader = new Map<string, number>();

  const authorised: Middleware = async (ctx, next) => {
    if (now() < (expiryOfHeader.get(ctx.get('Authorization')) ?? -Infinity)) await next();
    else refuse(ctx, 401, 'AUTHORIZATION_FAILED', 'The token is missing, unknown or expired.');
  };

  router.post('/v1/oauth/token', bodyOf('urlencoded'), (ctx) => {
    const form: unknown = ctx.request.body;
    if (!tokenRequest.isValidSync(form, { strict: true })) {
      return refuse(ctx, 400, 'BAD_REQUEST', 'The token request is not valid.');
    }
    if (
      form.client_id !== merchant.clientId ||
      form.client_secret !== merchant.clientSecret ||
      form.client_version !== String(merchant.clientVersion)
    ) {
      return refuse(ctx, 401, 'AUTHORIZATION_FAILED', 'The credentials are wrong.');
    }
    const token = newToken();
    const issuedAt = Math.floor(now() / 1000);
    const expiresAt = issuedAt + TOKEN_LIFE_SECONDS;
    expiryOfHeader.set(`O-Bearer ${token}`, expiresAt * 1000);
    ctx.body = {
      access_token: token,
      encrypted_access_token: token,
      expires_in: null,
      issued_at: issuedAt,
      expires_at: expiresAt,
      session_expires_at: expiresAt,
      token_type: 'O-Bearer',
    };
  });

  function openOrder(ctx: Context, request: InferType<typeof payRequest>) {
    if (ledger.find('merchantOrderId', request.merchantOrderId)) {
      return refuse(ctx, 417, 'INVALID_TRANSACTION_ID', 'This order id has been used before.');
    }
    const order = ledger.add({
      merchantOrderId: request.merchantOrderId,
      amount: request.amount,
      returnUrl: request.paymentFlow.merchantUrls.redirectUrl,
      expireAt: now() + (request.expireAfter ?? DEFAULT_ORDER_LIFE_SECONDS) * 1000,
    });
    const { orderId, state, expireAt } = order;
    ctx.body = { orderId, state, expireAt, redirectUrl: checkoutUrl(order) };
  }

  router.post('/checkout/v2/pay', authorised, bodyOf('json'), (ctx) => {
    const request: unknown = ctx.request.body;
    if (!payRequest.isValidSync(request, { strict: true })) {
      return refuse(ctx, 400, 'BAD_REQUEST', 'The payment request is not valid.');
    }
    return unreliably(ctx, choose, request.merchantOrderId, () => openOrder(ctx, request));
  });

  router.get('/checkout/v2/order/:id/status', authorised, (ctx) => {
    const { id = '' } = ctx.params;
    return unreliably(ctx, choose, id, () => {
      const order = ledger.find('merchantOrderId', id);
      if (order) ctx.body = describeOrder(order);
      else refuse(ctx, 400, 'MERCHANT_ORDER_MAPPING_NOT_FOUND', 'There is no such order.');
    });
  });

  return router.use(refundRoutes(authorised, ledger, outbox, choose)).routes();
}
