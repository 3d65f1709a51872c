import type { Input } from '#shared/contracts/table.ts';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { INVITATION_DAYS } from '#shared/domain/import.ts';
import { plainText } from '#shared/domain/input/clean.ts';
import { newReadableSecret } from '#api/platform/crypto/tokens.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { networkOf } from '#api/platform/http/network.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Origin } from '#api/features/access/handlers.ts';
import { startMemberSession } from '#api/features/access/member-sessions.ts';
import { hashNewPassword } from '#api/features/access/passwords.ts';
import { askToConfirmEmail } from '#api/features/accounts/contact-details.ts';
import { holderOfToken, issueToken, revokeTokens } from '#api/features/accounts/mailed-tokens.ts';
import { takeOver } from '#api/features/accounts/take-over.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { agreements, recordAnswers, sourceOf } from '#api/features/consents/answer.ts';
import { emailOf, Invitation } from '#api/features/members/imported.ts';
import type { Member } from '#api/features/members/model.ts';
import { hasNoSignIn } from '#api/features/members/office-run.ts';
import { tell } from '#api/features/notifications/tell.ts';

/** A phone code has 59 bits, which no one guesses at this pace. */
const CALLS_BY_NETWORK: Limit = { name: 'invitation', most: 600, per: HOUR };

const withoutSpacing = (code: string) => plainText(code).replaceAll(/[ -]/g, '');

export async function newPhoneCode(tx: Tx, member: Member): Promise<string> {
  const code = newReadableSecret(3);
  await issueToken(tx, member, 'welcomeByPhone', INVITATION_DAYS * DAY, {
    token: withoutSpacing(code),
  });
  await Invitation.query(tx.db).where({ memberId: member.id }).patch({ phonedAt: tx.now() });
  return code;
}

/** Locks the member. A phone code may be typed in any case, with or without its hyphens. */
async function invitedBy(tx: Tx, code: string) {
  const byPhone = withoutSpacing(code).length === 12;
  const member = await (byPhone
    ? holderOfToken(tx, withoutSpacing(code), 'welcomeByPhone')
    : holderOfToken(tx, code, 'welcomeByEmail'));
  if (!hasNoSignIn(member)) throw new ApiError('LINK_EXPIRED');
  return { member, byPhone };
}

export async function openInvitation(scope: Scope, code: string, origin: Origin): Promise<Member> {
  await spend(scope, CALLS_BY_NETWORK, networkOf(origin.address));
  return (await transact(scope, (tx) => invitedBy(tx, code))).member;
}

export async function acceptInvitation(
  scope: Scope,
  { code, email, password, consents }: Input<'/invitation/accept'>,
  origin: Origin,
) {
  await openInvitation(scope, code, origin);
  const passwordHash = await hashNewPassword('password', password);

  return transact(scope, async (tx) => {
    const { member: before, byPhone } = await invitedBy(tx, code);
    const emailProven = !byPhone && email === emailOf(before);
    const withPassword = await takeOver(tx, before, {
      email,
      emailConfirmedAt: emailProven ? tx.now() : null,
      passwordHash,
      language: origin.language,
      joinedFrom: origin.address.slice(0, 64),
      activeAt: tx.now(),
    });
    const source = sourceOf('signUp', origin);
    const { member } = await recordAnswers(tx, withPassword, agreements(consents), source);
    await revokeTokens(tx, member, 'welcomeByEmail', 'welcomeByPhone', 'confirmEmail');
    await Invitation.query(tx.db).where({ memberId: member.id }).delete();
    await recordEvent(tx, member, 'invitationAccepted', member, {
      ...(email !== emailOf(before) && { from: emailOf(before) || undefined, to: email }),
    });
    // If the code reached the wrong hands, this is how the real member hears of it.
    if (before.contactEmail && email !== before.contactEmail) {
      await tell(
        tx,
        { id: member.id, email: before.contactEmail, language: before.language },
        { kind: 'emailChanged' },
      );
    }
    if (!emailProven) await askToConfirmEmail(tx, member);
    return { member, token: await startMemberSession(tx, member.id, origin.userAgent) };
  });
}
