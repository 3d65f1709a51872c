import type { EventDetail } from '#shared/contracts/records/staff.ts';
import type { AuditAction } from '#shared/domain/audit.ts';
import { DAY, HOUR } from '#shared/domain/calendar.ts';
import type { Limit } from '#api/platform/rate-limit.ts';
import type { Tx } from '#api/platform/services.ts';
import { recordEvent, type Actor } from '../audit/record.ts';
import { linkByTraits } from '#api/features/review/flags/former-accounts.ts';
import { candidatesOf, changeCandidates } from '../members/candidates.ts';
import { emailOf } from '../members/imported.ts';
import { Member } from '../members/model.ts';
import { mainPhoneOf } from '../members/numbers.ts';
import { hasNoSignIn } from '../members/office-run.ts';
import { changeMember } from '../members/store.ts';
import { requestMobile, trustMobile, withQueuePlace } from '../members/waiting-changes.ts';
import { alertByPhone, tell } from '../notifications/tell.ts';
import { holderOfToken, issueToken, revokeTokens } from './mailed-tokens.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';

/** Limits the calls that send e-mail, or reveal whether an address or number is taken. */
export const CONTACT_CHANGES: Limit = { name: 'contactChange', most: 10, per: HOUR };

export async function askToConfirmEmail(tx: Tx, member: Member): Promise<void> {
  const link = await issueToken(tx, member, 'confirmEmail', 7 * DAY);
  await tell(tx, member, { kind: 'confirmEmail', ...link });
}

/** The link keeps working until it expires: mail scanners and people often open it twice. */
export async function confirmEmail(tx: Tx, token: string): Promise<void> {
  const member = await holderOfToken(tx, token, 'confirmEmail');
  await changeMember(tx, member, { emailConfirmedAt: member.emailConfirmedAt ?? tx.now() });
}

interface Change<To> {
  by: Actor;
  to: To;
  note?: string;
}

/** A change of the sign-in goes into the history of each candidate on it. */
async function recordChange(
  tx: Tx,
  by: Actor,
  action: AuditAction,
  member: Member,
  detail: EventDetail,
) {
  const candidates = await candidatesOf(tx, member);
  await linkByTraits(tx, ...candidates);
  for (const each of candidates)
    await recordEvent(tx, by instanceof Member ? each : by, action, each, detail);
}

export async function changeEmail(tx: Tx, before: Member, { by, to, note }: Change<string>) {
  if (by instanceof Member) await requireConfirmedHolder(tx, before);
  if (to === emailOf(before)) return before;
  const change = hasNoSignIn(before) ? { contactEmail: to } : { email: to };
  const member = await changeMember(tx, before, { ...change, emailConfirmedAt: null });
  await revokeTokens(tx, member, 'recovery', 'invitation', 'welcomeByEmail', 'confirmEmail');
  const from = emailOf(before) || undefined;
  await recordChange(tx, by, 'emailChanged', member, { from, to, note });
  // The old address may be a stranger's, through a typing slip, so it does not learn the new one.
  await tell(tx, before, { kind: 'emailChanged' });
  if (!hasNoSignIn(member)) await askToConfirmEmail(tx, member);
  return member;
}

/** With no new number, the old one is only released. */
export async function changeMobile(
  tx: Tx,
  before: Member,
  { by, to, note }: Change<string | null>,
) {
  const isOwn = by instanceof Member;
  if (isOwn) await requireConfirmedHolder(tx, before);
  // Sending the same number again resubmits it, if a reviewer had rejected it.
  const reviewed = await changeCandidates(tx, before, (each) =>
    withQueuePlace(each, to && isOwn ? requestMobile(each, to) : trustMobile(each), tx.now()),
  );
  const from = mainPhoneOf(before) ?? undefined;
  if (to === (from ?? null)) return reviewed;
  const others = before.phones.filter((phone) => phone !== from && phone !== to);
  const moved = hasNoSignIn(before)
    ? { phones: to ? [to, ...others] : others }
    : { mobileNumber: to, numberFromOfficeAt: to && !isOwn ? tx.now() : null };
  const member = await changeMember(tx, reviewed, {
    ...moved,
    phoneConfirmedAt: null,
    releasedNumber: null,
  });
  await revokeTokens(tx, member, 'welcomeByPhone');
  const action = to ? 'mobileChanged' : 'mobileReleased';
  await recordChange(tx, by, action, member, { from, to: to ?? undefined, note });
  await alertByPhone(tx, before);
  await tell(tx, member, { kind: action, lastDigits: (to ?? from ?? '').slice(-4) });
  return member;
}
