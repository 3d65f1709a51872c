import { MINUTE } from '#shared/domain/calendar.ts';
import { acceptInterest, sendInterest } from '#api/features/relations/interests/commands.ts';
import { Member } from '#api/features/members/model.ts';
import { appendMessage, markRead } from '#api/features/relations/messages/store.ts';
import type { Tx } from '#api/platform/services.ts';
import { ProfileView, Visit } from '#api/features/relations/browsing/models.ts';
import type { Life } from '../lives/life.ts';
import type { Script } from './scripts.ts';

// These run the site's own commands with the clock turned back, so they leave what members would.

export const ago = (tx: Tx, ms: number): Tx => {
  const then = tx.now() - ms;
  return { ...tx, now: () => then };
};

const stored = ({ member }: Life) => Member.fromJson(member);

export async function showInterest(tx: Tx, from: Life, to: Life, note?: string): Promise<void> {
  const pair = { byId: from.member.id, memberId: to.member.id, createdAt: tx.now() };
  for (const table of [ProfileView, Visit]) {
    await table.query(tx.db).insert(pair).onConflict(['byId', 'memberId']).merge();
  }
  await sendInterest(tx, stored(from), stored(to), note);
}

interface Timing {
  beganAgo: number;
  endedAgo: number;
}

/** An accepted interest and its conversation. The last line is left unread. */
export async function converse(
  tx: Tx,
  [first, second]: [Life, Life],
  [note, ...messages]: Script,
  { beganAgo, endedAgo }: Timing,
): Promise<void> {
  await showInterest(ago(tx, beganAgo), first, second, note);
  const acceptedAgo = Math.round((beganAgo + endedAgo) / 2);
  await acceptInterest(ago(tx, acceptedAgo), stored(second), stored(first));

  for (const [index, text] of messages.entries()) {
    const [from, to] = index % 2 === 0 ? [second, first] : [first, second];
    // Half of it on the day of acceptance, and the rest lately.
    const left = messages.length - 1 - index;
    const then = ago(
      tx,
      left >= index ? acceptedAgo - (index + 1) * 7 * MINUTE : endedAgo + left * 4 * MINUTE,
    );
    await markRead(then, from.member, to.member);
    await appendMessage(then, from.member, to.member, text);
  }
}
