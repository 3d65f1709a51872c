import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { hashPassword, isCommonPassword, verifyPassword } from '#api/platform/crypto/passwords.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import { networkOf } from '#api/platform/http/network.ts';
import { resetLimit, undoSpend, spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Origin } from './handlers.ts';

// A guesser on one network stops at the first limit, long before the account's own is used up,
// so the real holder still gets in from anywhere else.
const WRONG_FROM_ONE_NETWORK: Limit = { name: 'wrongHere', most: 10, per: 10 * MINUTE };
const WRONG_FROM_ANYWHERE: Limit = { name: 'wrongAnywhere', most: 40, per: 10 * MINUTE };
/** Generous: a mobile carrier puts thousands of people behind one address. */
const ATTEMPTS_BY_NETWORK: Limit = { name: 'attempts', most: 2000, per: HOUR };

const here = (account: string, origin: Origin) => `${account} ${networkOf(origin.address)}`;

/**
 * Runs `check` as one guess at `account`. The guess is counted first and uncounted if it was right,
 * so that guesses sent all at once cannot slip under the limit together.
 */
export async function withGuessLimit<Verdict>(
  scope: Scope,
  account: string,
  origin: Origin,
  check: () => Promise<Verdict>,
): Promise<Verdict> {
  await spend(scope, ATTEMPTS_BY_NETWORK, networkOf(origin.address));
  await spend(scope, WRONG_FROM_ONE_NETWORK, here(account, origin));
  await spend(scope, WRONG_FROM_ANYWHERE, account);
  const verdict = await check();
  if (!verdict) return verdict;
  await undoSpend(scope, WRONG_FROM_ONE_NETWORK, here(account, origin));
  await undoSpend(scope, WRONG_FROM_ANYWHERE, account);
  return verdict;
}

export async function resetGuessLimits(scope: Scope, account: string, origin: Origin) {
  await resetLimit(scope, WRONG_FROM_ONE_NETWORK, here(account, origin));
  await resetLimit(scope, WRONG_FROM_ANYWHERE, account);
}

/** Asks someone who is signed in for their password again. `field` is where they typed it. */
export async function confirmPassword(
  { app, origin }: { app: Scope; origin: Origin },
  holder: { publicId: string; passwordHash: string | null },
  field: string,
  password: string,
): Promise<void> {
  const check = () => verifyPassword(holder.passwordHash, password);
  if (await withGuessLimit(app, holder.publicId, origin, check)) return;
  throw new ApiError('WRONG_PASSWORD', {
    fields: { [field]: (t) => t('api-errors:code.WRONG_PASSWORD') },
  });
}

export async function hashNewPassword(field: string, password: string): Promise<string> {
  if (await isCommonPassword(password)) throw invalidField(field, 'passwordCommon');
  return hashPassword(password);
}
