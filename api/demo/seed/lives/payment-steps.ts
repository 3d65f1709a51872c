import { addYears, DAY, dayInIndia, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { OFFICE_METHODS } from '#shared/domain/payments.ts';
import { rupees } from '#api/features/billing/amounts.ts';
import { NEW_PAYMENT, type NewPayment } from '#api/features/billing/model.ts';
import { isPaid } from '#api/features/members/eligibility.ts';
import { change, record, stableId, SYSTEM, wait, type Life } from './life.ts';

/** One member in so many pays at the office, and so do today's, to fill the cash summary. */
const OFFICE_EVERY = 23;

const detailOf = (payment: NewPayment) => ({
  amount: rupees(payment.amountPaise),
  subject: payment.orderId,
});

function order(life: Life): NewPayment {
  wait(life, MINUTE, 15 * MINUTE);
  const { member, rows, who, at } = life;
  const payment: NewPayment = {
    ...NEW_PAYMENT,
    orderId: `SB_${stableId(`order ${who.serial} ${rows.payments.length}`)}`,
    memberId: member.id,
    amountPaise: life.config.feePaise,
    state: 'FAILED',
    createdAt: at,
    expiresAt: at + 20 * MINUTE,
  };
  rows.payments.push(payment);
  return payment;
}

export const failToPay = (life: Life): void => void order(life);

function handOver(life: Life): NewPayment {
  const payment = order(life);
  wait(life, MINUTE / 2, 3 * MINUTE);
  const { at, who, office } = life;
  Object.assign(payment, { state: 'COMPLETED', completedAt: at });
  if (who.serial % OFFICE_EVERY === OFFICE_EVERY - 1 || dayInIndia(at) === dayInIndia(life.now)) {
    payment.orderId = payment.orderId.replace('SB', 'OF');
    // Half pay cash.
    payment.method = OFFICE_METHODS[who.serial % 6] ?? 'cash';
    payment.transactionId = payment.method === 'cash' ? null : String(400_000 + who.serial);
    payment.referenceKey = payment.transactionId;
    payment.takenBy = office.support;
    record(life, { byStaffId: office.support }, 'paymentRecorded', detailOf(payment));
  } else {
    payment.transactionId = `DEMO${payment.orderId.slice(-16).toUpperCase()}`;
    record(life, SYSTEM, 'paymentCompleted', detailOf(payment));
  }
  return payment;
}

function addYear(life: Life): void {
  const { member, at } = life;
  change(life, {
    paidSince: isPaid(member, at) ? member.paidSince : at,
    paidUntil: addYears(Math.max(at, member.paidUntil ?? at), 1),
  });
}

export function pay(life: Life): void {
  if (life.chance.odds(0.08)) failToPay(life);
  handOver(life);
  addYear(life);
}

/** A second payment, which waits for an owner to keep or refund it. */
export function payAgain(life: Life): void {
  life.at = life.member.paidSince ?? life.at;
  handOver(life).flaggedAt = life.at;
  addYear(life);
}

/** A second payment that has gone back, and its year with it. */
export function payAgainAndBeRefunded(life: Life): void {
  life.at = life.member.paidSince ?? life.at;
  const payment = handOver(life);
  wait(life, 5 * HOUR, DAY);
  const detail = detailOf(payment);
  record(life, { byStaffId: life.office.owner }, 'refundOrdered', {
    ...detail,
    reason: 'doublePayment',
  });
  wait(life, MINUTE, 5 * MINUTE);
  record(life, SYSTEM, 'refundCompleted', detail);
  payment.refundedAt = life.at;
}
