import { DAY, HOUR } from '#shared/domain/calendar.ts';
import { plainText } from '#shared/domain/input/clean.ts';
import { INVITATION_DAYS, SIGN_IN_CODE_HOURS } from '#shared/domain/takeover.ts';
import { newReadableSecret } from '#api/platform/crypto/tokens.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import { networkOf } from '#api/platform/http/network.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { siteSettings } from '#api/platform/site-settings.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Origin } from '#api/features/access/handlers.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { emailOf } from '#api/features/members/imported.ts';
import { Invitation } from '#api/features/members/invitations.ts';
import type { Member } from '#api/features/members/model.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { holderOfToken, issueToken, MailedToken } from '../mailed-tokens.ts';
import { familyContactsOf } from './confirm.ts';
import type { Proof } from './take-over.ts';
import { warnFamily } from './warn-family.ts';

/** A code has 59 bits, which no one guesses at this pace. */
const CALLS_BY_NETWORK: Limit = { name: 'invitation', most: 600, per: HOUR };
/** Each one sends messages to the family. */
const CODES_FOR_ONE_MEMBER: Limit = { name: 'officeCode', most: 10, per: DAY };

const withoutSpacing = (code: string) => plainText(code).replaceAll(/[ -]/g, '');

/** A code for staff to read out. The member's last one stops working. */
export async function makeOfficeCode(tx: Tx, by: Staff, member: Member) {
  await spend(tx, CODES_FOR_ONE_MEMBER, member.id);
  const invites = isOfficeRun(member);
  const code = newReadableSecret(3);
  const life = invites ? INVITATION_DAYS * DAY : SIGN_IN_CODE_HOURS * HOUR;
  await issueToken(tx, member, 'welcomeByPhone', life, {
    token: withoutSpacing(code),
    staffId: by.id,
  });
  await Invitation.query(tx.db).where({ memberId: member.id }).patch({ phonedAt: tx.now() });
  await recordEvent(tx, by, invites ? 'invitedByPhone' : 'signInCodeMade', member);
  await warnFamily(tx, member, await familyContactsOf(tx, member), 'officeCodeMade');

  const page = `${tx.config.publicUrl}/welcome`;
  const message = textsIn(member.language)(
    `api-mail:codeMessage.${invites ? 'takeover' : 'signIn'}`,
    {
      replace: {
        site: (await siteSettings(tx)).site.name,
        link: `${page}#code=${code}`,
        days: INVITATION_DAYS,
        hours: SIGN_IN_CODE_HOURS,
      },
    },
  );
  return { code, page, message };
}

/** Locks the member whom a link or code is for. A code may be typed in any case, with or without hyphens. */
export async function holderOfOfficeCode(
  tx: Tx,
  code: string,
): Promise<{ member: Member; proof: Proof }> {
  if (withoutSpacing(code).length !== 12) {
    const member = await holderOfToken(tx, code, 'welcomeByEmail');
    if (!isOfficeRun(member)) throw new ApiError('LINK_EXPIRED');
    return { member, proof: { sentTo: emailOf(member) } };
  }
  const member = await holderOfToken(tx, withoutSpacing(code), 'welcomeByPhone');
  const token = await MailedToken.query(tx.db).findById([member.id, 'welcomeByPhone']);
  return { member, proof: { madeBy: token?.staffId ?? null } };
}

/** Comes before any slow work, such as hashing a password. */
export async function checkOfficeCode(scope: Scope, code: string, origin: Origin): Promise<Member> {
  await spend(scope, CALLS_BY_NETWORK, networkOf(origin.address));
  return (await transact(scope, (tx) => holderOfOfficeCode(tx, code))).member;
}
