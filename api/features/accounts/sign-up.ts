import type { Input } from '#shared/contracts/table.ts';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { transact } from '#api/platform/db/transact.ts';
import { networkOf } from '#api/platform/http/network.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Origin } from '../access/handlers.ts';
import { startMemberSession } from '../access/member-sessions.ts';
import { hashNewPassword } from '../access/passwords.ts';
import { recordEvent } from '../audit/record.ts';
import { agreements, recordAnswers, sourceOf } from '../consents/answer.ts';
import { linkByTraits } from '#api/features/review/flags/former-accounts.ts';
import type { Member } from '../members/model.ts';
import { insertMember } from '../members/store.ts';
import { tell } from '../notifications/tell.ts';
import { withCode } from '../sms/codes.ts';
import { claimNumber } from './codes/numbers.ts';
import { askToConfirmEmail } from './contact-details.ts';
import { emailInvitationNow } from './takeover/invitations.ts';
import { issueToken } from './mailed-tokens.ts';
import { hasNoSignIn } from '../members/office-run.ts';

/** Also bounds how fast anyone can learn which numbers are taken. */
const SIGN_UPS_BY_NETWORK: Limit = { name: 'signUp', most: 300, per: HOUR };
const WALK_IN_DAYS = 7;

export async function signUp(scope: Scope, input: Input<'/user/create'>, origin: Origin) {
  const { mobileNumber, email = null, password, otp } = input;
  await spend(scope, SIGN_UPS_BY_NETWORK, networkOf(origin.address));
  const passwordHash = password ? await hashNewPassword('password', password) : null;
  const declared = input.declarations?.eligible && input.declarations.truthful;

  async function insert(tx: Tx) {
    const member = await insertMember(tx, {
      mobileNumber,
      email,
      passwordHash,
      language: origin.language,
      joinedFrom: origin.address.slice(0, 64),
      declaredAt: declared ? tx.now() : null,
    });
    await recordAnswers(tx, member, agreements(input.consents), sourceOf('signUp', origin));
    await recordEvent(tx, member, 'signedUp', member);
    await linkByTraits(tx, member);
    if (email) await askToConfirmEmail(tx, member);
    return member;
  }
  async function join(tx: Tx) {
    const member = await (otp ? claimNumber(tx, mobileNumber, () => insert(tx)) : insert(tx));
    return { member, token: await startMemberSession(tx, member.id, origin.userAgent) };
  }
  return otp
    ? withCode(scope, { mobileNumber, purpose: 'signIn', otp }, origin, join)
    : transact(scope, join);
}

/** For a member whom staff registered: no one but the member ever knows the password. */
export async function inviteToSetPassword(tx: Tx, member: Member): Promise<void> {
  if (hasNoSignIn(member)) return emailInvitationNow(tx, member);
  const link = await issueToken(tx, member, 'invitation', WALK_IN_DAYS * DAY);
  await tell(tx, member, { kind: 'walkInInvitation', ...link });
}
