import { DAY } from '#shared/domain/calendar.ts';
import { RESERVED_CODES_TO_A_NUMBER } from '#shared/domain/sms.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineJob } from '#api/platform/jobs/job.ts';
import { tryToSpend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Sms } from '#api/platform/sms/gateway.ts';
import { holdersOfPhones } from '../members/numbers.ts';
import { hasNoSignIn } from '../members/office-run.ts';
import { takesCodes } from '../members/sign-in.ts';
import { membersByIds } from '../members/store.ts';
import { submitSms, type QueuedSms } from './delivery.ts';
import { SmsRow } from './model.ts';
import { takeFromDailyCap } from './rules.ts';
import { insertRow } from './send.ts';

// The end of a day's cap is kept for members, so that a flood of requests does not lock them out.

/** Or a stranger who knows a few members' numbers could use up the reserve too. */
const TO_A_NUMBER: Limit = { name: 'reservedCodes', most: RESERVED_CODES_TO_A_NUMBER, per: DAY };

async function opensAProfile(scope: Scope, phone: string): Promise<boolean> {
  const ids = (await holdersOfPhones(scope, [phone])).get(phone) ?? [];
  return (await membersByIds(scope, ids)).some((member) =>
    member.mobileNumber === phone
      ? takesCodes(member)
      : hasNoSignIn(member) && member.phones.includes(phone),
  );
}

/** A job, so that neither the request's answer nor its timing shows whose number it is. */
export const sendIfMember = defineJob<QueuedSms>('sms.reservedCode', (app, sms) =>
  transact(app, async (tx) => {
    const mayGo =
      (await opensAProfile(tx, sms.to)) &&
      !(await tryToSpend(tx, TO_A_NUMBER, sms.to)) &&
      (await takeFromDailyCap(tx));
    if (mayGo) await submitSms.code.enqueue(tx, sms);
    else await SmsRow.query(tx.db).delete().where({ id: sms.id, state: 'waiting' });
  }),
);

export async function queueFromReserve(tx: Tx, sms: Sms, expiresAt: number): Promise<void> {
  const { id } = await insertRow(tx, sms);
  await sendIfMember.enqueue(tx, { ...sms, id, expiresAt });
}
