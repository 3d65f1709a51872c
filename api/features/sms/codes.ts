import { DAY, HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { CODE_MINUTES, MOST_WRONG_CODES, RESEND_SECONDS } from '#shared/domain/recovery.ts';
import { SHARE_FOR_ANY_NUMBER } from '#shared/domain/sms.ts';
import { isSameSecret, newPublicId } from '#api/platform/crypto/tokens.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { networkOf } from '#api/platform/http/network.ts';
import { addUses, resetLimit, spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Texts } from '#api/platform/texts.ts';
import type { Origin } from '../access/handlers.ts';
import { SmsCode } from './model.ts';
import { queueFromReserve } from './reserve.ts';
import { hasRoomToday, mayBeTexted, takeFromDailyCap } from './rules.ts';
import { queueSms } from './send.ts';

// Nothing here reads a member, so no answer or delay can show whether a number has an account.

/** A code works only for the number, the purpose and the member that it was asked for. */
export interface CodeUse {
  mobileNumber: string;
  /** `number` proves that a member holds a number, and `identity` stands in for their password. */
  purpose: 'signIn' | 'password' | 'number' | 'identity';
  /** Whoever is signed in, for those two. */
  memberId?: number;
}

const TO_A_NUMBER_HOURLY: Limit = { name: 'codesHourly', most: 12, per: HOUR };
const TO_A_NUMBER_DAILY: Limit = { name: 'codesDaily', most: 20, per: DAY };
/** Lower, so that a stranger on one network cannot use up someone's hour or day. */
const TO_A_NUMBER_FROM_HERE_HOURLY: Limit = { name: 'codesHereHourly', most: 6, per: HOUR };
const TO_A_NUMBER_FROM_HERE_DAILY: Limit = { name: 'codesHere', most: 10, per: DAY };
/** Generous: a mobile carrier puts thousands of people behind one address. */
const FROM_A_NETWORK_HOURLY: Limit = { name: 'codeNetworkHourly', most: 150, per: HOUR };
const FROM_A_NETWORK_DAILY: Limit = { name: 'codeNetworkDaily', most: 400, per: DAY };

const CHECKS_FROM_A_NETWORK: Limit = { name: 'codeChecks', most: 600, per: HOUR };
/** With the codes that a number gets in a day, this bounds the guesses from any number of networks. */
const WRONG_FOR_A_CODE: Limit = { name: 'wrongForCode', most: MOST_WRONG_CODES, per: DAY };
// These count across codes, and end by themselves, because the member may have no other way in.
// A guesser on one network stops at the first, so the member still gets in from anywhere else.
const WRONG_FROM_HERE: Limit = { name: 'wrongCodesHere', most: MOST_WRONG_CODES, per: 30 * MINUTE };
const WRONG_FROM_ANYWHERE: Limit = { name: 'wrongCodes', most: 20, per: 30 * MINUTE };

/** A visitor's guesses do not count against a member who is signed in. */
const guesserOf = ({ mobileNumber, memberId }: CodeUse) => `${mobileNumber} ${memberId ?? ''}`;

const guessCountsOf = (use: CodeUse, origin: Origin): [Limit, string][] => [
  [WRONG_FROM_ANYWHERE, guesserOf(use)],
  [WRONG_FROM_HERE, `${guesserOf(use)} ${networkOf(origin.address)}`],
];

const slotOf = ({ vault }: Scope, use: CodeUse) =>
  vault.digest(`sms code ${use.purpose} ${guesserOf(use)}`).slice(0, 32);

function digitsOf({ vault, config }: Scope, { seed }: Pick<SmsCode, 'seed'>) {
  const number = BigInt(`0x${vault.digest(`sms seed ${seed}`)}`);
  return String(number).slice(-config.otpDigits);
}

/** Locks the count of wrong guesses, so that requests about one number take turns. */
async function lockLiveCode(tx: Tx, use: CodeUse, origin: Origin) {
  for (const [limit, guesser] of guessCountsOf(use, origin)) {
    const { used, resetAt } = await addUses(tx, limit, guesser, 0);
    if (used >= limit.most)
      throw new ApiError('RATE_LIMITED', { retryAfterMs: resetAt - tx.now() });
  }
  return SmsCode.query(tx.db).findById(slotOf(tx, use)).where('expiresAt', '>', tx.now());
}

async function requireReachable(scope: Scope, mobileNumber: string) {
  if (!scope.config.sms) throw new ApiError('NO_SMS');
  if (await mayBeTexted(scope, mobileNumber)) return;
  throw new ApiError('NO_SMS_ABROAD', {
    fields: { mobileNumber: (t) => t('api-errors:code.NO_SMS_ABROAD') },
  });
}

/** A refusal rolls back every count, so refused requests use up no one's allowance. */
export async function sendCode(scope: Scope, use: CodeUse, origin: Origin) {
  const { mobileNumber: to } = use;
  const network = networkOf(origin.address);
  await requireReachable(scope, to);
  return transact(scope, async (tx) => {
    const live = await lockLiveCode(tx, use, origin);
    const sentAt = tx.now();
    if (live && sentAt < live.sentAt + RESEND_SECONDS * 1000)
      return { membersOnly: !(await hasRoomToday(tx, SHARE_FOR_ANY_NUMBER)) };

    await spend(tx, TO_A_NUMBER_DAILY, to);
    await spend(tx, TO_A_NUMBER_FROM_HERE_DAILY, `${to} ${network}`);
    await spend(tx, TO_A_NUMBER_HOURLY, to);
    await spend(tx, TO_A_NUMBER_FROM_HERE_HOURLY, `${to} ${network}`);
    await spend(tx, FROM_A_NETWORK_DAILY, network);
    await spend(tx, FROM_A_NETWORK_HOURLY, network);
    const membersOnly = !(await takeFromDailyCap(tx, SHARE_FOR_ANY_NUMBER));
    // A number that has yet to be proved gets nothing from the reserve.
    if (membersOnly && (use.purpose === 'number' || !(await hasRoomToday(tx))))
      throw new ApiError('SMS_CAP_REACHED');

    // The same code again: a first message that comes late still works, and no stranger's request voids it.
    const seed = live?.seed ?? newPublicId();
    const code = { slot: slotOf(tx, use), seed, sentAt, expiresAt: sentAt + CODE_MINUTES * MINUTE };
    await SmsCode.query(tx.db).insert(code).onConflict('slot').merge();
    const value = digitsOf(tx, code);
    const queue = membersOnly ? queueFromReserve : queueSms;
    await queue(tx, { to, template: 'code', language: origin.language, value }, code.expiresAt);
    return { membersOnly };
  });
}

/** `field` is where it was typed. */
type Typed = CodeUse & { otp: string; field?: string };

export function wrongCode(field = 'otp') {
  const message = (t: Texts) => t('api-errors:wrongSmsCode');
  return new ApiError('OTP_INCORRECT', { message, fields: { [field]: message } });
}

async function ifRight<T>(
  scope: Scope,
  typed: Typed,
  origin: Origin,
  work: (tx: Tx) => Promise<T>,
) {
  await spend(scope, CHECKS_FROM_A_NETWORK, networkOf(origin.address));
  // Returns instead of throwing, so that the transaction commits and a wrong guess stays counted.
  const outcome = await transact(scope, async (tx) => {
    const live = await lockLiveCode(tx, typed, origin);
    // Guesses count only while a code is live, or a stranger could disable codes for free.
    if (!live) return undefined;
    // A code that was sent as a JSON number has lost its leading zeros.
    if (isSameSecret(typed.otp.padStart(tx.config.otpDigits, '0'), digitsOf(tx, live)))
      return { result: await work(tx) };
    for (const [limit, guesser] of guessCountsOf(typed, origin))
      await addUses(tx, limit, guesser, 1);
    const { used } = await addUses(tx, WRONG_FOR_A_CODE, live.seed, 1);
    if (used >= WRONG_FOR_A_CODE.most) await SmsCode.query(tx.db).deleteById(live.slot);
    return undefined;
  });
  if (outcome) return outcome.result;
  throw wrongCode(typed.field);
}

/** Does not use the code up. */
export const checkCode = (scope: Scope, typed: Typed, origin: Origin) =>
  ifRight(scope, typed, origin, () => Promise.resolve());

/** Uses the code up and runs `work`, in one transaction. If `work` throws, the code is still good. */
export const withCode = <T>(
  scope: Scope,
  typed: Typed,
  origin: Origin,
  work: (tx: Tx) => Promise<T>,
) =>
  ifRight(scope, typed, origin, async (tx) => {
    await SmsCode.query(tx.db).deleteById(slotOf(tx, typed));
    for (const [limit, guesser] of guessCountsOf(typed, origin))
      await resetLimit(tx, limit, guesser);
    return work(tx);
  });
