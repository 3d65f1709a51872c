import { DAY } from '#shared/domain/calendar.ts';
import { INVITATION_DAYS } from '#shared/domain/import.ts';
import type { Tx } from '#api/platform/services.ts';
import { Invitation } from '#api/features/members/imported.ts';
import type { Member } from '../members/model.ts';
import { tell } from '../notifications/tell.ts';
import { issueToken } from './mailed-tokens.ts';

/** The last emailed link stops working. */
export async function newEmailInvitation(tx: Tx, member: Member) {
  const link = await issueToken(tx, member, 'welcomeByEmail', INVITATION_DAYS * DAY);
  return { kind: 'importInvitation', ...link } as const;
}

export const mailedColumns = (now: number) =>
  ({ channel: 'email', dueAt: null, failures: 0, mailedAt: now }) as const;

/** For one member who is waiting for it, so it goes ahead of the queue. */
export async function emailInvitationNow(tx: Tx, member: Member): Promise<void> {
  await tell(tx, member, await newEmailInvitation(tx, member));
  await Invitation.query(tx.db).where({ memberId: member.id }).patch(mailedColumns(tx.now()));
}
