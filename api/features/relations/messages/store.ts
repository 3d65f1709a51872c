import { HOUR } from '#shared/domain/calendar.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Member, Someone } from '#api/features/members/model.ts';
import { tell } from '#api/features/notifications/tell.ts';
import { pairOf } from '../browsing/pairs.ts';
import { announceChange } from '../inbox/revisions.ts';
import { Conversation, messagePurpose, MessageRow } from './models.ts';

export const threadOf = (one: Someone, other: Someone) => ({
  lowId: Math.min(one.id, other.id),
  highId: Math.max(one.id, other.id),
});

/** Both members must be locked. If they were in touch before a block, it goes on from there. */
export async function openConversation(tx: Tx, one: Someone, other: Someone): Promise<void> {
  const last = await MessageRow.query(tx.db).findOne(threadOf(one, other)).orderBy('seq', 'desc');
  const lastSeq = last?.seq ?? 0;
  const side = { createdAt: tx.now(), lastAt: tx.now(), lastSeq, readSeq: lastSeq, unread: 0 };
  await Conversation.query(tx.db).insert([
    { ...pairOf(one, other), ...side },
    { ...pairOf(other, one), ...side },
  ]);
}

/** Both members must be locked, which is what makes `seq` commit in order and without gaps. */
export async function appendMessage(
  tx: Tx,
  from: Someone,
  to: Someone,
  text: string,
  {
    clientId = null,
    createdAt = tx.now(),
  }: Partial<Pick<MessageRow, 'clientId' | 'createdAt'>> = {},
): Promise<MessageRow> {
  const theirs = found(await Conversation.query(tx.db).findOne(pairOf(to, from)));
  const key = { ...threadOf(from, to), seq: theirs.lastSeq + 1 };
  const sealed = tx.vault.sealText(text, messagePurpose(key));
  const row = { ...key, senderId: from.id, clientId, text: sealed, createdAt };
  await MessageRow.query(tx.db).insert(row);

  const latest = { lastSeq: key.seq, lastAt: tx.now() };
  await Conversation.query(tx.db).where(pairOf(from, to)).patch(latest);
  await Conversation.query(tx.db)
    .where(pairOf(to, from))
    .patch({ ...latest, unread: theirs.unread + 1 });
  await announceChange(tx, from, to);
  return row;
}

/** Call it before the message is appended. A run of messages is one piece of news. */
export async function tellOfMessage(tx: Tx, from: Member, to: Member): Promise<void> {
  const { unread, lastAt } = found(await Conversation.query(tx.db).findOne(pairOf(to, from)));
  if (unread > 0 && lastAt > tx.now() - HOUR) return;
  await tell(tx, to, { kind: 'message', aboutId: from.id, id: from.publicId });
}

/** The reader must be locked. It never goes back, so a late call from another device is harmless. */
export async function markRead(tx: Tx, reader: Someone, other: Someone, upTo = Infinity) {
  const side = () => Conversation.query(tx.db).where(pairOf(reader, other));
  const before = found(await side().first());
  const readSeq = Math.min(upTo, before.lastSeq);
  if (readSeq <= before.readSeq) return;

  const unread = await MessageRow.query(tx.db)
    .where({ ...threadOf(reader, other), senderId: other.id })
    .where('seq', '>', readSeq)
    .resultSize();
  await side().patch({ readSeq, unread });
  if (unread !== before.unread) await announceChange(tx, reader);
}
