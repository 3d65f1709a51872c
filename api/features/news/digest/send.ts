import { defineJob } from '#api/platform/jobs/job.ts';
import { deliverMail } from '#api/platform/mail/send-mail.ts';
import { findMember } from '#api/features/members/store.ts';
import { Digest, getsDigest } from './model.ts';
import { letterFor } from '../send-letter.ts';
import { writeNews } from './news.ts';

interface QueuedDigest {
  memberId: number;
  since: number;
  /** Equals the member's `coveredUntil`, unless a later digest has been queued. */
  until: number;
  mailId: string;
}

/** Every attempt writes the letter afresh, so a block or an unsubscription in between counts. */
export const sendDigest = defineJob<QueuedDigest>('digest.send', async (app, queued) => {
  const member = await findMember(app, { id: queued.memberId });
  const mark = () =>
    Digest.query(app.db).where({ memberId: queued.memberId, coveredUntil: queued.until });
  const digest = await mark().first();
  const writtenAt = app.now();
  if (!member || !digest || !getsDigest(member, writtenAt)) return;
  const news = await writeNews(app, member, queued.since);
  const { token } = digest;
  const event = { kind: 'digest', news, token } as const;
  const letter = news && (await letterFor(app, { memberId: member.id, event }));
  if (!letter) return;

  await deliverMail(app, {
    ...letter,
    id: queued.mailId,
    unsubscribeUrl: `${app.config.publicUrl}/api/digest/oneClick?token=${token}`,
  });
  // What happened while it waited was in it, and must not be news again.
  await mark().patch({ coveredUntil: writtenAt });
});
