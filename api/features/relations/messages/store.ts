import { countRows } from '#api/platform/db/queries.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { conversations, pairOf } from '../browsing/pairs.ts';
import { announceChange } from '../inbox/revisions.ts';

export interface MessageRow {
  /** The two members' ids, in order. */
  lowId: number;
  highId: number;
  seq: number;
  senderId: number;
  clientId: string | null;
  /** Sealed. */
  text: string;
  createdAt: number;
}

type Someone = { id: number };

export const messages = ({ db }: Scope) => db<MessageRow>('messages');

/** Those of a deleted account, `memberId`, which the other side, `byId`, keeps for a time. */
export const keptMessages = ({ db }: Scope) => db<MessageRow>('kept_messages');

export const threadOf = (one: Someone, other: Someone) => ({
  lowId: Math.min(one.id, other.id),
  highId: Math.max(one.id, other.id),
});

export const messagePurpose = (row: Pick<MessageRow, 'lowId' | 'highId' | 'seq'>) =>
  `message ${row.lowId} ${row.highId} ${row.seq}`;

export const textOf = ({ vault }: Scope, row: MessageRow) =>
  vault.openText(row.text, messagePurpose(row));

/** Both members must be locked. If they were in touch before a block, it goes on from there. */
export async function openConversation(tx: Tx, one: Someone, other: Someone): Promise<void> {
  const last = await messages(tx).where(threadOf(one, other)).orderBy('seq', 'desc').first();
  const lastSeq = last?.seq ?? 0;
  const side = { createdAt: tx.now(), lastAt: tx.now(), lastSeq, readSeq: lastSeq, unread: 0 };
  await conversations(tx).insert([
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
  const theirs = found(await conversations(tx).where(pairOf(to, from)).first());
  const key = { ...threadOf(from, to), seq: theirs.lastSeq + 1 };
  const sealed = tx.vault.sealText(text, messagePurpose(key));
  const row = { ...key, senderId: from.id, clientId, text: sealed, createdAt };
  await messages(tx).insert(row);

  const latest = { lastSeq: key.seq, lastAt: tx.now() };
  await conversations(tx).where(pairOf(from, to)).update(latest);
  await conversations(tx)
    .where(pairOf(to, from))
    .update({ ...latest, unread: theirs.unread + 1 });
  await announceChange(tx, from, to);
  return row;
}

/** The reader must be locked. It never goes back, so a late call from another device is harmless. */
export async function markRead(tx: Tx, reader: Someone, other: Someone, upTo = Infinity) {
  const side = () => conversations(tx).where(pairOf(reader, other));
  const before = found(await side().first());
  const readSeq = Math.min(upTo, before.lastSeq);
  if (readSeq <= before.readSeq) return;

  const unread = await countRows(
    messages(tx)
      .where({ ...threadOf(reader, other), senderId: other.id })
      .where('seq', '>', readSeq),
  );
  await side().update({ readSeq, unread });
  if (unread !== before.unread) await announceChange(tx, reader);
}
