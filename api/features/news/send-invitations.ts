import { HOUR, MINUTE } from '#shared/domain/calendar.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { transact } from '#api/platform/db/transact.ts';
import { PermanentFailure, type Runnable } from '#api/platform/jobs/job.ts';
import { deliverMail } from '#api/platform/mail/send-mail.ts';
import type { Services, Tx } from '#api/platform/services.ts';
import { mailedColumns, newEmailInvitation } from '#api/features/accounts/takeover/invitations.ts';
import { Invitation } from '#api/features/members/invitations.ts';
import { letterFor } from './send-letter.ts';
import { lockMemberIfAny } from '#api/features/members/store.ts';

const RETRY_AFTER = 6 * HOUR;
/** Three days' worth. Then the member joins those who need a phone call. */
const MOST_FAILURES = 12;

/** Postpones the invitation before sending it, so that it is retried if the server crashes. */
async function claimInvitation(tx: Tx, memberId: number) {
  const member = await lockMemberIfAny(tx, { id: memberId });
  const taken = await Invitation.query(tx.db)
    .where({ memberId })
    .where('dueAt', '<=', tx.now())
    .patch({ dueAt: tx.now() + RETRY_AFTER });
  if (!member || !taken) return undefined;
  return letterFor(tx, { memberId, event: await newEmailInvitation(tx, member) });
}

/** Returns whether any was due. */
async function sendNext(app: Services): Promise<boolean> {
  const next = await Invitation.query(app.db)
    .where('dueAt', '<=', app.now())
    .orderBy(['dueAt', 'memberId'])
    .first();
  if (!next) return false;
  const { memberId } = next;
  const letter = await transact(app, (tx) => claimInvitation(tx, memberId));
  if (!letter) return true;

  const row = () => Invitation.query(app.db).where({ memberId });
  try {
    await deliverMail(app, { ...letter, id: newPublicId() });
  } catch (error) {
    const failures = next.failures + 1;
    const mayYetArrive = failures < MOST_FAILURES && !(error instanceof PermanentFailure);
    await row().patch(mayYetArrive ? { failures } : { channel: 'phone', dueAt: null });
    // The routine then backs off and shows among the failed jobs, as a dead mail server should.
    throw error;
  }
  await row().patch(mailedColumns(app.now()));
  return true;
}

/**
 * One email a turn, and never a job for each: thousands of those would stand in front of every
 * recovery code, and use up what the mail provider allows in a day.
 */
export const sendInvitations: Runnable = {
  kind: 'invitations.send',
  routine: true,
  async run(app) {
    const pause = Math.ceil(HOUR / app.config.invitationsPerHour);
    const sent = app.mailer !== null && (await sendNext(app));
    return { againIn: sent ? pause : MINUTE };
  },
};
