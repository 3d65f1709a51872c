import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { addLength } from '#shared/domain/plans.ts';
import { createChance } from '#api/demo/drawings/chance.ts';
import { CALL_FAULTS, PAYMENT_FAULTS, REFUND_FAULTS } from '#api/demo/simulator/faults.ts';
import { transact } from '#api/platform/db/transact.ts';
import { createPhonePe } from '#api/platform/phonepe/client.ts';
import { createCaller } from '#api/testing/caller.ts';
import { startCrashableSite } from '#api/testing/crashable-site.ts';
import { finishCheckout, newAccount, PASSWORD } from '#api/testing/people.ts';
import { startMemberSession } from '../access/member-sessions.ts';
import { startStaffSession } from '../access/staff-sessions.ts';
import { insertMember } from '../members/store.ts';
import { addStaff } from '../staff/manage.ts';
import { watchRefund } from './settle-refund.ts';
import { watchPayment } from './settle.ts';

const PAYERS = 500;
const AT_ONCE = 25;
const PLANS = [
  { name: { en: 'Short' }, price: 300, months: 3 },
  { name: { en: 'Long' }, price: 1500, months: 30 },
  { name: { en: 'For good' }, price: 5001, untilMarriage: true },
  { name: { en: 'Free' }, price: 0, months: 6 },
];

const sum = (rows) => rows.reduce((total, { amount }) => total + amount, 0);
const completed = (rows) => rows.filter(({ state }) => state === 'COMPLETED');
const numbered = (prefix, count) =>
  Array.from({ length: count }, (_, index) => `${prefix}/${String(index + 1).padStart(6, '0')}`);

async function startStorm() {
  const chance = createChance('storm');
  const weather = { time: Date.parse('2027-03-10T12:00:00+05:30'), calm: false, crashIn: -1 };
  const now = () => weather.time;
  const seen = new Set();
  const toHang = new Set();
  // The gateway refuses to pay an order back twice, so its ledger would not show that we asked.
  const askedAgain = [];
  const isGoingBack = (orderId) =>
    site.simulator.ledger.refunds.some(
      (refund) => refund.originalMerchantOrderId === orderId && refund.state !== 'FAILED',
    );

  /** Only a call that is going to hang is impatient, so that a busy machine times no other out. */
  function gatewayFor({ gateway }) {
    const patient = createPhonePe(gateway, now);
    const impatient = createPhonePe({ ...gateway, timeoutMs: 100 }, now);
    const wrap = (call) => (request) => {
      if (call === 'refund' && isGoingBack(request.merchantOrderId)) askedAgain.push(request);
      if (weather.calm || !chance.odds(0.04)) return patient[call](request);
      const id = request.merchantRefundId ?? request.merchantOrderId ?? request;
      toHang.add(id);
      return impatient[call](request).finally(() => toHang.delete(id));
    };
    return Object.fromEntries(Object.keys(patient).map((call) => [call, wrap(call)]));
  }

  const site = await startCrashableSite({ now, jobs: [watchPayment, watchRefund], gatewayFor });
  onTestFinished(() => site.close());

  function chooseFault(possible, id) {
    if (possible === REFUND_FAULTS) return chance.odds(0.85) ? chance.pick(possible) : undefined;
    if (possible === PAYMENT_FAULTS) return chance.odds(0.5) ? chance.pick(possible) : undefined;
    if (toHang.delete(id)) return chance.pick(['hang', 'hangAfterwards']);
    const quick = possible.filter((fault) => !fault.startsWith('hang'));
    return chance.odds(0.12) ? chance.pick(quick) : undefined;
  }

  site.simulator.misbehave((possible, id) => {
    if (weather.calm) return undefined;
    if (--weather.crashIn === 0) {
      seen.add('crash');
      site.crash(() => (weather.time += MINUTE));
    }
    const fault = chooseFault(possible, id);
    seen.add(fault);
    return fault;
  });

  /** A server that dies under a call gives no answer. */
  async function call(token, path, input) {
    const { url } = await site.server();
    return createCaller(url, token)
      .call(path, input)
      .catch((error) => (error instanceof TypeError ? {} : Promise.reject(error)));
  }

  return { ...site, chance, weather, seen, askedAgain, call };
}

test('500 payers on mixed plans, through faults and crashes, agree with the gateway to the paisa', async () => {
  const { simulator, server, chance, weather, seen, askedAgain, call } = await startStorm();
  const { app } = await server();
  const person = { name: 'Owner', mobileNumber: '9000400001', role: 'owner' };
  const { staff } = await addStaff(app, 'system', person, PASSWORD);
  const payers = await transact(app, async (tx) => {
    const made = [];
    while (made.length < PAYERS) {
      const { mobileNumber, email } = newAccount();
      const { id } = await insertMember(tx, { mobileNumber, email, language: 'en' });
      made.push({ id, token: await startMemberSession(tx, id, 'test'), orders: new Set() });
    }
    return made;
  });
  let ownerToken;
  const signOwnerIn = async () =>
    (ownerToken = await startStaffSession((await server()).app, staff.id));
  const asOwner = (path, input) => call(ownerToken, path, input);

  await signOwnerIn();
  for (const plan of PLANS) await asOwner('/admin/plans/save', plan);
  const { plans } = (await asOwner('/admin/plans')).data;

  /** While earlier orders for it are still unsettled. */
  async function editPlan() {
    const { id: planId, name, price, months } = plans[1];
    const edit = { planId, name, price: price + 7, months: months + 1 };
    plans[1] = (await asOwner('/admin/plans/save', edit)).data;
  }

  /** Tries until the bank takes the money, and sometimes again on being told that it failed. */
  async function payUp(payer) {
    const { id, token, orders } = payer;
    const plan = (payer.plan = plans[id % plans.length]);
    const shown = id % 10 === 0 ? {} : { planId: plan.id, shownFee: plan.price };
    for (;;) {
      const { status, data, code } = await call(token, '/user/makePayment', shown);
      if (code === 'ALREADY_PAID') return;
      if (!status || status >= 500) continue;
      if (plan.price === 0) return;
      orders.add(data.orderId);
      const outcome = chance.odds(0.9) ? 'success' : 'failure';
      await finishCheckout(data.instrumentResponse.redirectInfo.url, outcome);
      if (outcome === 'failure') continue;
      if (chance.odds(0.5)) return;
      const answer = await call(token, '/user/paymentStatus', { orderId: data.orderId });
      if (answer.data?.payment?.state !== 'FAILED') return;
    }
  }

  const refund = (orderId) => asOwner('/admin/payments/refund', { orderId, reason: 'mistake' });
  const flagged = async () =>
    (await asOwner('/admin/payments', { only: 'flagged', pageSize: 200 })).data?.payments ?? [];

  for (let start = 0; start < PAYERS; start += AT_ONCE) {
    await signOwnerIn();
    await editPlan();
    weather.crashIn = chance.odds(0.6) ? chance.whole(1, 3 * AT_ONCE) : -1;
    const earlier = payers
      .slice(Math.max(0, start - 3), start)
      .flatMap(({ orders }) => [...orders]);
    const toRefund = [...earlier, ...(await flagged()).map(({ orderId }) => orderId)];
    await Promise.all([
      ...payers.slice(start, start + AT_ONCE).map(payUp),
      ...[...toRefund, ...earlier].map(refund),
      simulator.catchUp(),
      // Most orders are left for the job to find long afterwards.
      start % 100 === 50 && server().then(({ runJobs }) => runJobs().catch(() => {})),
    ]);
    weather.crashIn = -1;
    weather.time += 10_000;
  }

  weather.calm = true;
  const { app: last, runJobs } = await server();
  await simulator.catchUp();
  weather.time += 2 * HOUR;
  await runJobs();
  await signOwnerIn();
  for (const { orderId } of await flagged()) await refund(orderId);

  seen.delete(undefined);
  expect(seen).toEqual(new Set([...CALL_FAULTS, ...PAYMENT_FAULTS, ...REFUND_FAULTS, 'crash']));
  const paid = completed(simulator.ledger.orders);
  const refunds = completed(simulator.ledger.refunds);
  const asked = new Map(
    payers.flatMap(({ orders, plan }) => [...orders].map((order) => [order, plan.price * 100])),
  );
  const fees = new Set(
    paid.flatMap(({ merchantOrderId: id, amount }) => (amount === asked.get(id) ? id : [])),
  );
  const refunded = new Set(refunds.map((each) => each.originalMerchantOrderId));
  expect(paid.length).toBeGreaterThanOrEqual(payers.filter(({ plan }) => plan.price > 0).length);
  expect(refunded.size).toBeGreaterThan(50);
  expect(askedAgain).toEqual([]);

  const { data: dashboard } = await asOwner('/admin/user/getDashboard');
  expect(Math.round(dashboard.totalIncome * 100)).toBe(sum(paid) - sum(refunds));
  expect(dashboard.flaggedPayments).toBe(0);
  expect((await asOwner('/admin/payments')).data.income).toBe(dashboard.totalIncome);

  const members = new Map((await last.db('members')).map((row) => [row.id, row]));
  for (const { id, orders, plan } of payers) {
    const bought = [...orders].filter((order) => fees.has(order));
    const standing = plan.price === 0 ? 1 : bought.filter((order) => !refunded.has(order)).length;
    const { paidSince, paidUntil } = members.get(id);
    expect(paidUntil > weather.time, `member ${id}`).toBe(standing > 0);
    if (standing === 0) continue;
    let end = paidSince;
    for (let count = 0; count < standing; count++) end = addLength(end, plan.months);
    // Months differ in length, so it matters which of two payments went back.
    const slack = bought.length > standing && plan.months % 12 !== 0 ? 3 * DAY : 0;
    expect(Math.abs(paidUntil - end), `member ${id}`).toBeLessThanOrEqual(slack);
  }

  for (const [kind, prefix, orders] of [
    ['receipt', 'R/26-27', [...fees]],
    ['refundVoucher', 'V/26-27', [...refunded].filter((order) => fees.has(order))],
  ]) {
    const receipts = await last.db('receipts').where({ kind }).orderBy('number');
    expect(new Set(receipts.map(({ orderId }) => orderId))).toEqual(new Set(orders));
    expect(receipts.map(({ number }) => number)).toEqual(numbered(prefix, orders.length));
  }
}, 600_000);
