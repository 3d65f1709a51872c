import { Secret, TOTP } from 'otpauth';
import { latinDigits } from '#shared/domain/input/clean.ts';
import { newReadableSecret } from '#api/platform/crypto/tokens.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import { authenticatorPurpose, type Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';

const RECOVERY_CODES = 10;

const tidy = (code: string) => latinDigits(code).toLowerCase().replaceAll(/[\s-]/g, '');
const asDigested = (code: string) => `recovery code ${tidy(code)}`;

export async function startEnrolment(tx: Tx, staff: Staff) {
  if (staff.enrolledAt !== null) throw new ApiError('AUTHENTICATOR_ALREADY_SET');
  // Asking twice gives the same secret, so a reload does not spoil a code already scanned.
  const secret = staff.authenticatorSecret
    ? tx.vault.openText(staff.authenticatorSecret, authenticatorPurpose(staff))
    : new Secret({ size: 20 }).base32;
  await staff
    .$query(tx.db)
    .patch({ authenticatorSecret: tx.vault.sealText(secret, authenticatorPurpose(staff)) });
  const uri = new TOTP({
    issuer: (await siteSettings(tx)).site.name,
    label: staff.mobileNumber,
    secret,
  }).toString();
  return { secret, uri };
}

/** Takes the app's code once, allowing for a phone whose clock is half a minute out. */
async function takeAppCode(tx: Tx, staff: Staff, code: string): Promise<boolean> {
  const token = tidy(code);
  if (!staff.authenticatorSecret || !/^\d{1,6}$/.test(token)) return false;
  const totp = new TOTP({
    secret: tx.vault.openText(staff.authenticatorSecret, authenticatorPurpose(staff)),
  });
  const timestamp = tx.now();
  const drift = totp.validate({ token: token.padStart(6, '0'), timestamp, window: 1 });
  if (drift === null) return false;
  const step = totp.counter({ timestamp }) + drift;
  if (step <= (staff.lastCodeStep ?? 0)) return false;
  await staff.$query(tx.db).patch({ lastCodeStep: step });
  return true;
}

export async function finishEnrolment(tx: Tx, staff: Staff, code: string): Promise<string[]> {
  if (staff.enrolledAt !== null) throw new ApiError('AUTHENTICATOR_ALREADY_SET');
  if (!(await takeAppCode(tx, staff, code))) throw new ApiError('CODE_INCORRECT');
  const codes = Array.from({ length: RECOVERY_CODES }, () => newReadableSecret(3));
  const recoveryCodes = codes.map((each) => tx.vault.lasting.of(asDigested(each)));
  await staff.$query(tx.db).patch({ enrolledAt: tx.now(), recoveryCodes });
  await recordEvent(tx, staff, 'authenticatorEnrolled', null);
  return codes;
}

/** Takes the app's code or a recovery code. Neither works a second time. */
export async function takeSecondFactor(tx: Tx, staff: Staff, code: string): Promise<boolean> {
  if (await takeAppCode(tx, staff, code)) return true;
  const unused = staff.recoveryCodes ?? [];
  const given = tx.vault.lasting.forms(asDigested(code));
  const recoveryCodes = unused.filter((digest) => !given.includes(digest));
  if (recoveryCodes.length === unused.length) return false;
  await staff.$query(tx.db).patch({ recoveryCodes });
  return true;
}
