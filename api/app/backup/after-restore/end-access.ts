import { digests } from '#api/features/news/digest/model.ts';
import { invitations } from '#api/features/members/imported.ts';
import { LETTER_JOB } from '#api/features/notifications/tell.ts';
import { newToken } from '#api/platform/crypto/tokens.ts';
import { JobRow } from '#api/platform/jobs/model.ts';
import { sendMail } from '#api/platform/mail/send-mail.ts';
import type { Tx } from '#api/platform/services.ts';

/** Every table whose rows let someone in. A test fails if a table with a token is left out. */
export const ACCESS_TABLES = [
  'member_sessions',
  'staff_sessions',
  'mailed_tokens',
  'candidate_links',
  'biodata_links',
];

/** Those who hold an invitation that still worked are emailed another, or wait for a call again. */
async function inviteAgain(tx: Tx): Promise<number> {
  const holding = (purpose: string) =>
    invitations(tx).whereIn(
      'memberId',
      tx
        .db('mailed_tokens')
        .select('memberId')
        .where({ purpose })
        .where('expiresAt', '>', tx.now()),
    );
  await holding('welcomeByPhone').update({ phonedAt: null });
  return holding('welcomeByEmail').where({ channel: 'email' }).update({ dueAt: tx.now() });
}

/** No backup can say which of its sign-ins, codes and links were ended since, so all are. */
export async function endAccess(tx: Tx) {
  const invitedAgain = await inviteAgain(tx);
  for (const table of ACCESS_TABLES) await tx.db(table).delete();
  await tx.db('review_claims').delete();
  // A stored answer may hold a link or a code that has just ended.
  await tx.db('answered_requests').delete();
  await tx.db('staff').update({ recoveryCodes: null });
  for (const memberId of await digests(tx).pluck('memberId')) {
    await digests(tx).where({ memberId }).update({ token: newToken() });
  }
  return { invitedAgain };
}

/** It was most likely sent long ago, and its codes and links are dead. Answers how many. */
export const dropWaitingMail = (tx: Tx) =>
  JobRow.query(tx.db).delete().whereIn('kind', [sendMail.kind, LETTER_JOB]).execute();
