import type { Output } from '#shared/contracts/table.ts';
import { addDays, dayInIndia, startOfDay } from '#shared/domain/calendar.ts';
import { OFFICE_METHODS } from '#shared/domain/payments.ts';
import { whereInPeriod } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { Staff } from '#api/features/access/models.ts';
import { rupees } from '../amounts.ts';
import { Payment } from '../model.ts';
import { presentToOffice } from '../present.ts';
import { Refund } from '../refund-model.ts';
import { MOST_DAYS_AGO } from './record.ts';

/** Office payments that were received or entered on the day. */
function slipsOf({ db }: Scope, day: string) {
  const slips = Payment.query(db).whereIn('method', [...OFFICE_METHODS]);
  whereInPeriod(slips, 'completedAt', { from: addDays(day, -MOST_DAYS_AGO), to: day });
  return slips
    .where((either) => {
      either.where('completedAt', '>=', startOfDay(day));
      either.orWhere((entered) => whereInPeriod(entered, 'createdAt', { from: day, to: day }));
    })
    .orderBy('id');
}

async function refundsByHand({ db }: Scope, day: string) {
  const refunded = Payment.query(db);
  whereInPeriod(refunded, 'refundedAt', { from: day, to: day });
  const payments = await refunded.orderBy('id');
  const orderIds = payments.map(({ orderId }) => orderId);
  const refunds = await Refund.query(db)
    .whereIn('standsFor', orderIds)
    .where({ channel: 'byHand' });
  const payers = new Map(refunds.map(({ orderId, staffId }) => [orderId, staffId]));
  return (by: Staff) => payments.filter(({ orderId }) => payers.get(orderId) === by.id);
}

const sumOf = (slips: Payment[]) => rupees(slips.reduce((sum, slip) => sum + slip.amountPaise, 0));

/** The reader's own sheet, and for an owner that of everyone who has a line on that day. */
export async function cashSummary(
  scope: Scope,
  reader: Staff,
  day: string,
): Promise<Output<'/admin/payments/cashSummary'>> {
  const all = await slipsOf(scope, day);
  const paidBackBy = await refundsByHand(scope, day);
  const staff = reader.role === 'owner' ? await Staff.query(scope.db).orderBy('id') : [reader];
  const isOfTheDay = ({ completedAt }: Payment) => dayInIndia(completedAt ?? 0) === day;

  const clerks = [];
  for (const clerk of staff) {
    const own = all.filter(({ takenBy }) => takenBy === clerk.id);
    const paidBack = paidBackBy(clerk);
    if (clerk.id !== reader.id && own.length + paidBack.length === 0) continue;
    const slips = own.filter(isOfTheDay);
    const counted = slips.filter(({ state }) => state === 'COMPLETED');
    clerks.push({
      id: clerk.publicId,
      name: clerk.name,
      methods: OFFICE_METHODS.map((method) => {
        const taken = counted.filter((slip) => slip.method === method);
        return { method, count: taken.length, amount: sumOf(taken) };
      }),
      total: sumOf(counted),
      slips: await presentToOffice(scope, slips),
      enteredLate: await presentToOffice(
        scope,
        own.filter((slip) => !isOfTheDay(slip)),
      ),
      paidBack: await presentToOffice(scope, paidBack),
    });
  }
  return { day, clerks };
}
