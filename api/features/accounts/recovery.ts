import type { Input } from '#shared/contracts/table.ts';
import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { CODE_MINUTES, MOST_WRONG_CODES } from '#shared/domain/recovery.ts';
import { newDigits } from '#api/platform/crypto/tokens.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import { networkOf } from '#api/platform/http/network.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { endMemberSessions } from '#api/features/access/member-sessions.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import type { Origin } from '../access/handlers.ts';
import { resetGuessLimits, hashNewPassword } from '../access/passwords.ts';
import { Member } from '../members/model.ts';
import { isOfficeRun } from '../members/office-run.ts';
import { changeMember, lockMemberIfAny } from '../members/store.ts';
import { alertByPhone, tell, unacceptedInvitation } from '../notifications/tell.ts';
import { checkCode, withCode } from '../sms/codes.ts';
import { holderOfProvenNumber } from './codes/sign-in.ts';
import { emailInvitationNow } from './takeover/invitations.ts';
import { holderOfToken, issueToken, liveTokens, revokeTokens } from './mailed-tokens.ts';
import { memberAccount } from './sign-in.ts';
import { takeOver } from './takeover/take-over.ts';

const MOST_SIBLINGS = 5;
const MAILS_BY_ADDRESS: Limit = { name: 'recoveryMail', most: 6, per: 15 * MINUTE };
const CALLS_BY_NETWORK: Limit = { name: 'recovery', most: 600, per: HOUR };

const digestOf = ({ vault }: Scope, member: Member, code: string) =>
  vault.digest(`recovery ${member.id} ${code}`);

/** A code sent as a number has lost its leading zeros, and `OTP_DIGITS` may have changed since. */
const withLeadingZeros = (code: string) =>
  [4, 5, 6, 7, 8].map((digits) => code.padStart(digits, '0'));

/** Office-run profiles with this address have no password to recover, but an invitation. */
async function inviteAgain(tx: Tx, contactEmail: string): Promise<void> {
  const invited = Member.query(tx.db).where({ contactEmail }).whereExists(unacceptedInvitation(tx));
  for (const member of await invited.limit(MOST_SIBLINGS).forUpdate())
    await emailInvitationNow(tx, member);
}

export async function startRecovery(scope: Scope, email: string, origin: Origin): Promise<void> {
  await spend(scope, CALLS_BY_NETWORK, networkOf(origin.address));
  await spend(scope, MAILS_BY_ADDRESS, email);
  await transact(scope, async (tx) => {
    const member = await lockMemberIfAny(tx, { email });
    if (!member) return inviteAgain(tx, email);
    const code = newDigits(tx.config.otpDigits);
    const digest = digestOf(tx, member, code);
    const link = await issueToken(tx, member, 'recovery', CODE_MINUTES * MINUTE, {
      codeDigest: digest,
    });
    await tell(tx, member, { kind: 'recovery', code, ...link });
  });
}

/** Returns instead of throwing, so that the transaction commits and a wrong guess stays counted. */
async function holderOfCode(tx: Tx, email: string, code: string): Promise<Member | undefined> {
  const member = await lockMemberIfAny(tx, { email });
  if (!member || member.wrongCodes >= MOST_WRONG_CODES) return undefined;
  const sent = await liveTokens(tx).findOne({ memberId: member.id, purpose: 'recovery' });
  const digests = withLeadingZeros(code).map((each) => digestOf(tx, member, each));
  if (sent?.codeDigest && digests.includes(sent.codeDigest)) return member;
  // Guesses count only while a code is live, or a stranger could disable codes for free.
  if (sent) await changeMember(tx, member, { wrongCodes: member.wrongCodes + 1 });
  return undefined;
}

export async function checkRecoveryCode(
  scope: Scope,
  { email, mobileNumber, otp }: Input<'/user/verifyOtp'>,
  origin: Origin,
) {
  if (!email)
    return checkCode(scope, { mobileNumber: mobileNumber ?? '', purpose: 'password', otp }, origin);
  await spend(scope, CALLS_BY_NETWORK, networkOf(origin.address));
  const member = await transact(scope, (tx) => holderOfCode(tx, email, otp));
  if (!member) throw new ApiError('OTP_INCORRECT');
}

const holderOfLink = (tx: Tx, token: string) => holderOfToken(tx, token, 'recovery', 'invitation');

export async function checkLink(scope: Scope, token: string, origin: Origin): Promise<void> {
  await spend(scope, CALLS_BY_NETWORK, networkOf(origin.address));
  await transact(scope, (tx) => holderOfLink(tx, token));
}

export async function setPassword(tx: Tx, member: Member, passwordHash: string): Promise<Member> {
  await revokeTokens(tx, member, 'recovery', 'invitation', 'welcomeByPhone', 'handOver');
  await endMemberSessions(tx, member);
  await recordEvent(tx, member, 'passwordChanged', member);
  if (member.passwordHash !== null) {
    await tell(tx, member, { kind: 'passwordChanged' });
    await alertByPhone(tx, member);
  }
  if (!isOfficeRun(member)) return changeMember(tx, member, { passwordHash });
  // A walk-in, who has opened the link that was sent to their reserved address.
  const { mobileNumber, email } = member;
  return takeOver(
    tx,
    member,
    { sentTo: email ?? '' },
    { mobileNumber, email, also: { passwordHash } },
  );
}

export async function setFirstPassword(tx: Tx, member: Member, passwordHash: string) {
  await recordEvent(tx, member, 'passwordChanged', member);
  return changeMember(tx, member, { passwordHash });
}

type Reset = Input<'/user/changeForgotPassword'>;

function proofIn({ resetToken, email, otp }: Reset): (tx: Tx) => Promise<Member | undefined> {
  if (resetToken) return (tx) => holderOfLink(tx, resetToken);
  if (email && otp) return (tx) => holderOfCode(tx, email, otp);
  throw invalidField(otp ? 'email' : 'otp', 'required');
}

function resetByEmail(scope: Scope, input: Reset, passwordHash: string) {
  const prove = proofIn(input);
  return transact(scope, async (tx) => {
    const holder = await prove(tx);
    if (!holder) return undefined;
    const emailConfirmedAt = holder.emailConfirmedAt ?? tx.now();
    return setPassword(tx, await changeMember(tx, holder, { emailConfirmedAt }), passwordHash);
  });
}

export async function finishRecovery(scope: Scope, input: Reset, origin: Origin): Promise<void> {
  const { mobileNumber, otp, email, resetToken } = input;
  await spend(scope, CALLS_BY_NETWORK, networkOf(origin.address));
  const passwordHash = await hashNewPassword('password', input.password);
  const member =
    mobileNumber && otp && !email && !resetToken
      ? await withCode(scope, { mobileNumber, purpose: 'password', otp }, origin, async (tx) =>
          setPassword(tx, await holderOfProvenNumber(tx, { mobileNumber }), passwordHash),
        )
      : await resetByEmail(scope, input, passwordHash);
  if (!member) throw new ApiError('OTP_INCORRECT');
  const number = member.mobileNumber ?? member.releasedNumber;
  if (number) await resetGuessLimits(scope, memberAccount(number), origin);
}
