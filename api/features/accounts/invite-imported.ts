import { DAY } from '#shared/domain/calendar.ts';
import { INVITATION_DAYS } from '#shared/domain/import.ts';
import { queueMail } from '#api/platform/mail/send-mail.ts';
import type { Tx } from '#api/platform/services.ts';
import { invitations } from '../members/imported.ts';
import type { Member } from '../members/model.ts';
import { issueToken } from './mailed-tokens.ts';

/** A new link, and with it what the `welcome` letter needs. The last emailed link stops working. */
export async function newEmailInvitation(tx: Tx, member: Member) {
  const { token } = await issueToken(tx, member, 'welcomeByEmail', INVITATION_DAYS * DAY);
  return { code: token, mobile: member.mobileNumber ?? '', days: String(INVITATION_DAYS) };
}

export const mailed = (now: number) =>
  ({ channel: 'email', dueAt: null, failures: 0, mailedAt: now }) as const;

/** For one member who is waiting for it, so it goes ahead of the queue. */
export async function emailInvitationNow(tx: Tx, member: Member): Promise<void> {
  await queueMail(tx, member, 'welcome', await newEmailInvitation(tx, member));
  await invitations(tx).where({ memberId: member.id }).update(mailed(tx.now()));
}
