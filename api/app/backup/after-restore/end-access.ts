import { pushNews } from '#api/features/news/delivery/push-news.ts';
import { LETTER_JOB, NEWS_JOB } from '#api/features/notifications/tell.ts';
import { JobRow } from '#api/platform/jobs/model.ts';
import { sendMail } from '#api/platform/mail/send-mail.ts';
import type { Tx } from '#api/platform/services.ts';
import { MailedToken } from '#api/features/accounts/mailed-tokens.ts';
import { Invitation } from '#api/features/members/invitations.ts';

/** Those who hold an invitation that still worked are emailed another, or wait for a call again. */
async function inviteAgain(tx: Tx): Promise<number> {
  const holding = (purpose: string) =>
    Invitation.query(tx.db).whereIn(
      'memberId',
      MailedToken.query(tx.db)
        .select('memberId')
        .where({ purpose })
        .where('expiresAt', '>', tx.now()),
    );
  await holding('welcomeByPhone').patch({ phonedAt: null });
  return holding('welcomeByEmail').where({ channel: 'email' }).patch({ dueAt: tx.now() });
}

/** No backup can say which of its sign-ins, codes and links were ended since, so all are. */
export async function endAccess(tx: Tx) {
  const invitedAgain = await inviteAgain(tx);
  for (const table of tx.tables) {
    const { onRestore } = table.rules;
    await (onRestore === 'empty' ? table.knexTable(tx.db).delete() : onRestore?.(tx));
  }
  return { invitedAgain };
}

const MESSAGE_JOBS = [sendMail.kind, LETTER_JOB, NEWS_JOB, pushNews.kind];

/** They were most likely sent long ago, and their codes and links are dead. Returns how many. */
export const dropWaitingMessages = (tx: Tx) =>
  JobRow.query(tx.db).delete().whereIn('kind', MESSAGE_JOBS).execute();
