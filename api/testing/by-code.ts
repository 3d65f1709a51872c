import { RESEND_SECONDS } from '#shared/domain/recovery.ts';
import type { Caller } from './caller.ts';
import { newAccount } from './people.ts';
import type { TestSite } from './test-site.ts';

/** A visitor's code, to join or sign in unless `purpose` says otherwise. */
export async function codeFor(site: TestSite, mobileNumber: string, purpose?: 'password') {
  site.passTime(RESEND_SECONDS * 1000);
  await site.visitor.must('/user/sendCode', { mobileNumber, purpose });
  return site.smsCode(mobileNumber);
}

/** A signed-in member's code, sent to their own number unless another is given. */
export async function accountCode(
  site: TestSite,
  member: Caller & { mobileNumber: string },
  purpose: 'identity' | 'number',
  mobileNumber = member.mobileNumber,
) {
  site.passTime(RESEND_SECONDS * 1000);
  await member.must('/user/sendAccountCode', { purpose, mobileNumber });
  return site.smsCode(mobileNumber);
}

/** An unpaid member with no email address and no password. */
export async function joinedByCode(site: TestSite, mobileNumber = newAccount().mobileNumber) {
  const otp = await codeFor(site, mobileNumber);
  const { token, id } = await site.visitor.must('/user/create', { mobileNumber, otp });
  return { ...site.as(token), id, mobileNumber };
}

export async function signedInByCode(site: TestSite, mobileNumber: string) {
  const otp = await codeFor(site, mobileNumber);
  const { token, id } = await site.visitor.must('/user/loginWithCode', { mobileNumber, otp });
  return { ...site.as(token), id };
}
