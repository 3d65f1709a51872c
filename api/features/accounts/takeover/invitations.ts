import { DAY } from '#shared/domain/calendar.ts';
import { INVITATION_DAYS } from '#shared/domain/takeover.ts';
import type { Tx } from '#api/platform/services.ts';
import { Invitation } from '#api/features/members/invitations.ts';
import type { Member } from '#api/features/members/model.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { issueToken } from '../mailed-tokens.ts';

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

/** They go out at the site's pace. A remark may say that someone has married, or died. */
export async function queueInvitations(tx: Tx, members: Member[]): Promise<void> {
  await Invitation.query(tx.db)
    .findByIds(members.filter(({ remark }) => !remark).map(({ id }) => id))
    .where({ channel: 'email' })
    .patch({ dueAt: tx.now() });
}
