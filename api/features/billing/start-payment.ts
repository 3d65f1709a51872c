import { setTimeout as sleep } from 'node:timers/promises';
import type { Input } from '#shared/contracts/table.ts';
import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { formatRupees } from '#shared/domain/format.ts';
import type { Plan } from '#shared/contracts/records/plan.ts';
import { GENDERS } from '#shared/domain/choices.ts';
import { STANDARD_PLAN } from '#shared/domain/plans.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Services, Tx } from '#api/platform/services.ts';
import { allPlans } from '#api/platform/stored-plans.ts';
import type { Member } from '../members/model.ts';
import { mayPay } from '../members/eligibility.ts';
import { linkFor } from '../members/sign-in.ts';
import { withMember } from '../members/store.ts';
import { rupees } from './amounts.ts';
import { askGateway } from './gateway.ts';
import { NEW_PAYMENT, Payment } from './model.ts';
import { mayTake, planToKeep } from './plans/terms.ts';
import { markFailed, settle, watchPayment } from './settle.ts';
import { giveFreePlan } from './subscription.ts';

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

/** With none named: the first that is sure to fit, and otherwise the first that may. */
async function planAskedFor(tx: Tx, member: Member, planId: Request['planId']) {
  const plans = await allPlans(tx);
  if (planId) return found(plans.find(({ id }) => id === planId));
  const offered = plans.filter((plan) => isOffered(member, plan));
  return offered.find(({ genders }) => genders.length === GENDERS.length) ?? offered[0];
}

const isOffered = (member: Member, plan: Plan) =>
  plan.online && !plan.retired && mayTake(member, plan);

/** Whether these are the terms on the payer's screen. A caller who names none takes today's. */
function isAsShown(terms: Pick<Plan, 'id' | 'version' | 'price'>, plan: Plan, shown: Request) {
  return (
    terms.id === plan.id &&
    terms.version === (shown.planVersion ?? plan.version) &&
    terms.price === (shown.shownFee ?? plan.price)
  );
}

const termsOf = (order: Payment) =>
  order.plan ?? { id: STANDARD_PLAN, version: 0, price: rupees(order.amountPaise) };

async function openOrder(tx: Tx, member: Member, request: Request) {
  const plan = await planAskedFor(tx, member, request.planId);
  if (member.marriedAt !== null) throw new ApiError('PAYMENT_NOT_DUE');
  if (!mayPay(member, tx.now())) throw new ApiError('ALREADY_PAID');
  const { buyerState = null } = request;
  if (!plan || !mayTake(member, plan)) throw new ApiError('PLAN_UNAVAILABLE');
  const open = await Payment.query(tx.db).findOne({ openFor: member.id });
  if (open && isAsShown(termsOf(open), plan, request) && isUsable(tx, open)) {
    if (buyerState) await open.$query(tx.db).patch({ buyerState });
    return { order: open, isNew: false };
  }
  if (open?.transactionId) throw new ApiError('PAYMENT_IN_PROGRESS');
  if (!isOffered(member, plan)) throw new ApiError('PLAN_UNAVAILABLE');
  if (!isAsShown(plan, plan, request)) {
    if (plan.id !== STANDARD_PLAN) throw new ApiError('PLAN_CHANGED');
    throw new ApiError('FEE_CHANGED', { values: { fee: formatRupees(plan.price) } });
  }

  await open?.$query(tx.db).patch({ openFor: null });
  if (plan.price === 0) return { order: await giveFreePlan(tx, member, member, plan), isNew: true };
  if (!tx.config.gateway) throw new ApiError('PAYMENTS_UNAVAILABLE');
  const order = await Payment.query(tx.db).insert({
    ...NEW_PAYMENT,
    orderId: `SB_${newPublicId()}`,
    memberId: member.id,
    openFor: member.id,
    plan: planToKeep(plan),
    amountPaise: plan.price * 100,
    buyerState,
    state: 'PENDING',
    createdAt: tx.now(),
    expiresAt: tx.now() + ORDER_LIFE,
  });
  await watchPayment.enqueue(tx, { id: order.id }, { delay: FIRST_CHECK_AFTER });
  return { order, isNew: true };
}

const outcomePage = ({ config }: Services, member: Member, { orderId }: Payment) =>
  linkFor(member, `${config.publicUrl}/validate?order=${orderId}`);

async function createAtGateway(app: Services, member: Member, order: Payment): Promise<string> {
  try {
    const { redirectUrl } = await askGateway(app, (gateway) =>
      gateway.createOrder({
        merchantOrderId: order.orderId,
        amountPaise: order.amountPaise,
        returnUrl: outcomePage(app, member, order),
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
  await spend(app, PRESSES, member.id);

  // They may have paid a moment ago without our hearing of it.
  const earlier = await Payment.query(app.db).findOne({ openFor: member.id });
  if (earlier?.checkoutUrl) await settle(app, earlier);

  const { order, isNew } = await withMember(app, member, (tx, locked) =>
    openOrder(tx, locked, request),
  );
  if (order.method === 'free')
    return { orderId: order.orderId, url: outcomePage(app, member, order) };
  const url = await (isNew ? createAtGateway(app, member, order) : waitForPage(app, order));
  return { orderId: order.orderId, url };
}
