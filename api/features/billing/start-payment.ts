import { setTimeout as sleep } from 'node:timers/promises';
import type { Input } from '#shared/contracts/table.ts';
import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Services, Tx } from '#api/platform/services.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import type { Member } from '../members/model.ts';
import { mayPay } from '../members/eligibility.ts';
import { withMember } from '../members/store.ts';
import { rupees } from './amounts.ts';
import { askGateway } from './gateway.ts';
import { NEW_PAYMENT, Payment } from './model.ts';
import { markFailed, settle, watchPayment } from './settle.ts';

const ORDER_LIFE = 20 * MINUTE;
/** Less than this is not enough time to pay in. */
const LEAST_TIME_LEFT = 2 * MINUTE;
/** An order with no payment page after this long was left by a server that died. */
const LONGEST_CREATION = MINUTE;
const FIRST_CHECK_AFTER = 20_000;
const PRESSES: Limit = { name: 'pay', most: 60, per: HOUR };

type Request = Input<'/user/makePayment'>;

function isUsable(tx: Tx, order: Payment): boolean {
  if (order.checkoutUrl === null) return tx.now() - order.createdAt < LONGEST_CREATION;
  return order.expiresAt - tx.now() > LEAST_TIME_LEFT;
}

async function openOrder(tx: Tx, member: Member, { buyerState = null, shownFee }: Request) {
  if (member.marriedAt !== null) throw new ApiError('PAYMENT_NOT_DUE');
  if (!mayPay(member, tx.now())) throw new ApiError('ALREADY_PAID');
  const { feePaise } = await siteSettings(tx);
  const expectedPaise = shownFee ? shownFee * 100 : feePaise;
  const open = await Payment.query(tx.db).findOne({ openFor: member.id });
  if (open?.amountPaise === expectedPaise && isUsable(tx, open)) {
    if (buyerState) await open.$query(tx.db).patch({ buyerState });
    return { order: open, isNew: false };
  }
  if (open?.transactionId) throw new ApiError('PAYMENT_IN_PROGRESS');
  if (expectedPaise !== feePaise) {
    throw new ApiError('FEE_CHANGED', { values: { fee: formatRupees(rupees(feePaise)) } });
  }

  await open?.$query(tx.db).patch({ openFor: null });
  const order = await Payment.query(tx.db).insert({
    ...NEW_PAYMENT,
    orderId: `SB_${newPublicId()}`,
    memberId: member.id,
    openFor: member.id,
    amountPaise: feePaise,
    buyerState,
    state: 'PENDING',
    createdAt: tx.now(),
    expiresAt: tx.now() + ORDER_LIFE,
  });
  await watchPayment.enqueue(tx, { id: order.id }, { delay: FIRST_CHECK_AFTER });
  return { order, isNew: true };
}

async function createAtGateway(app: Services, order: Payment): Promise<string> {
  try {
    const { redirectUrl } = await askGateway(app, (gateway) =>
      gateway.createOrder({
        merchantOrderId: order.orderId,
        amountPaise: order.amountPaise,
        returnUrl: `${app.config.publicUrl}/validate?order=${order.orderId}`,
        expireAfterSeconds: ORDER_LIFE / 1000,
      }),
    );
    await order.$query(app.db).patch({ checkoutUrl: redirectUrl });
    return redirectUrl;
  } catch (error) {
    // No one was given the order's page, so no one can pay it.
    await markFailed(app, order);
    throw error;
  }
}

/** A second press of Pay, while the first is still talking to the gateway, waits for its page. */
async function waitForPage(app: Services, { id }: Payment): Promise<string> {
  for (let look = 0; look < 100; look++) {
    const order = await Payment.query(app.db).findById(id);
    if (order?.checkoutUrl) return order.checkoutUrl;
    if (order?.state !== 'PENDING') throw new ApiError('PAYMENTS_UNAVAILABLE');
    await sleep(150);
  }
  throw new ApiError('PAYMENT_IN_PROGRESS');
}

export async function startPayment(app: Services, member: Member, request: Request) {
  if (!app.gateway) throw new ApiError('PAYMENTS_UNAVAILABLE');
  await spend(app, PRESSES, member.id);

  // They may have paid a moment ago without our hearing of it.
  const earlier = await Payment.query(app.db).findOne({ openFor: member.id });
  if (earlier?.checkoutUrl) await settle(app, earlier);

  const { order, isNew } = await withMember(app, member, (tx, locked) =>
    openOrder(tx, locked, request),
  );
  const url = await (isNew ? createAtGateway(app, order) : waitForPage(app, order));
  return { orderId: order.orderId, url };
}
