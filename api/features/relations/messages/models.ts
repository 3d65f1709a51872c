import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { defineTable, type AnyTable, type Merge, type Table } from '#api/platform/db/table.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { PAIR, type Pair } from '../browsing/pairs.ts';

/** `byId`'s side of an accepted interest. The other member has a row of their own. */
export interface Conversation extends Pair {
  lastAt: number;
  lastSeq: number;
  readSeq: number;
  unread: number;
}

export const Conversation: Table<Conversation> = defineTable('conversations', {
  key: PAIR,
  cascade: PAIR,
  noDownload: 'Worked out from interests and messages',
  movedByMerge: PAIR,
});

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

export const messagePurpose = (row: Pick<MessageRow, 'lowId' | 'highId' | 'seq'>) =>
  `message ${row.lowId} ${row.highId} ${row.seq}`;

export const textOf = ({ vault }: Scope, row: MessageRow) =>
  vault.openText(row.text, messagePurpose(row));

export const MessageRow: Table<MessageRow> = defineTable('messages', {
  key: ['lowId', 'highId', 'seq'],
  sealed: { text: messagePurpose },
  cascade: ['lowId', 'highId'],
  // What others wrote to the member is those others' data.
  async download(scope, { id }) {
    const sentIn = (table: AnyTable) =>
      messagesIn(scope, table)
        .where((either) => void either.where({ lowId: id }).orWhere({ highId: id }))
        .where({ senderId: id })
        .orderBy(['lowId', 'highId', 'seq']);
    const sent = [...(await sentIn(MessageRow)), ...(await sentIn(KeptMessage).where('byId', id))];
    const messagesSent = sent.map((row) => ({
      to: profileNumber(row.lowId === id ? row.highId : row.lowId),
      text: textOf(scope, row),
      at: isoInstant(row.createdAt),
    }));
    return { messagesSent };
  },
  // Staff read a conversation only when one side reports it, and a hold is no way round that.
  evidence: { messagesSent: ['to', 'at'] },
  movedByMerge: [],
  onMerge: (tx, merge) => moveThreads(tx, MessageRow, merge),
});

/** Those of a deleted account, `memberId`, which the other side, `byId`, keeps for a time. */
export const KeptMessage: Table<MessageRow & Pair> = defineTable('kept_messages', {
  key: ['lowId', 'highId', 'seq'],
  sealed: { text: messagePurpose },
  noDownload: 'Comes out with the other messages',
  purgeBy: PAIR,
  movedByMerge: ['byId'],
  onMerge: (tx, merge) => moveThreads(tx, KeptMessage, merge),
});

/** Reads `MessageRow` or `KeptMessage` alike. */
export const messagesIn = ({ db }: Scope, table: AnyTable) =>
  (table as Table<MessageRow>).query(db);

/** Where both records wrote to one member, the messages of the one that goes come after the others. */
async function moveThreads(tx: Tx, table: AnyTable, { keptId, goneId }: Merge): Promise<void> {
  const rows = await messagesIn(tx, table)
    .where((either) => void either.where({ lowId: goneId }).orWhere({ highId: goneId }))
    .orderBy('seq');
  for (const row of rows) {
    const otherId = row.lowId === goneId ? row.highId : row.lowId;
    if (otherId === keptId) continue;
    const thread = { lowId: Math.min(keptId, otherId), highId: Math.max(keptId, otherId) };
    const last = await messagesIn(tx, table).findOne(thread).orderBy('seq', 'desc');
    const key = { ...thread, seq: (last?.seq ?? 0) + 1 };
    await messagesIn(tx, table)
      .where({ lowId: row.lowId, highId: row.highId, seq: row.seq })
      .patch({
        ...key,
        senderId: row.senderId === goneId ? keptId : row.senderId,
        clientId: null,
        text: tx.vault.sealText(textOf(tx, row), messagePurpose(key)),
      });
  }
}
