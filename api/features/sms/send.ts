import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { profileNumber } from '#shared/domain/input/profile-number.ts';
import type { Language } from '#shared/domain/languages.ts';
import { enqueue } from '#api/platform/jobs/job.ts';
import { tryToSpend, type Limit } from '#api/platform/rate-limit.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Sms } from '#api/platform/sms/gateway.ts';
import { submitSms, type NextJob } from './delivery.ts';
import { IF_UNDELIVERED, SmsRow } from './model.ts';
import { mayBeTexted, takeFromDailyCap } from './rules.ts';

const NEWS_TO_A_NUMBER: Limit = { name: 'smsNews', most: 5, per: DAY };
/** The rest of a day's cap is kept for codes, without which people cannot sign in. */
const SHARE_FOR_NEWS = 0.8;

export const insertRow = (tx: Tx, { template, to }: Sms, more: Partial<SmsRow> = {}) =>
  SmsRow.query(tx.db).insert({
    at: tx.now(),
    template,
    lastDigits: to.slice(-4),
    state: 'waiting',
    ...more,
  });

/** The caller has counted it against the caps. */
export async function queueSms(tx: Tx, sms: Sms, expiresAt: number, more: Partial<SmsRow> = {}) {
  const { id } = await insertRow(tx, sms, more);
  await submitSms[sms.template].enqueue(tx, { ...sms, id, expiresAt });
}

interface News {
  /** Any stored phone number. */
  to: string;
  member: { id: number; language: Language };
  /** Queued once if the message is not sent, or is sent and does not arrive. */
  ifUndelivered?: NextJob;
}

/** Says that there is news about the member's profile, and no more. Returns whether it was queued. */
export async function queueNewsSms(tx: Tx, news: News): Promise<boolean> {
  const { to, member, ifUndelivered: next } = news;
  const value = profileNumber(member.id);
  const sms: Sms = { to, template: 'news', language: member.language, value };

  if ((await mayBeTexted(tx, to)) && !(await tryToSpend(tx, NEWS_TO_A_NUMBER, to))) {
    if (await takeFromDailyCap(tx, SHARE_FOR_NEWS)) {
      const sealed = next ? tx.vault.sealText(JSON.stringify(next), IF_UNDELIVERED) : null;
      await queueSms(tx, sms, tx.now() + HOUR, { memberId: member.id, ifUndelivered: sealed });
      return true;
    }
    await insertRow(tx, sms, { memberId: member.id, state: 'failed', failure: 'dailyCap' });
  }
  if (next) await enqueue(tx, next.kind, next.payload);
  return false;
}
