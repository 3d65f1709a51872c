import type { Message } from '#shared/contracts/records/message.ts';
import { DAY, MINUTE } from '#shared/domain/calendar.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import { ApiError, found } from '#api/platform/http/api-error.ts';
import { spend, type Limit } from '#api/platform/rate-limit.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { cutPage } from '../browsing/position.ts';
import { profileOf } from '../browsing/present.ts';
import { pageOfConnections } from '../browsing/connection-pages.ts';
import { openConversations } from '../browsing/connections.ts';
import { withBothLocked } from '../browsing/with-both-locked.ts';
import type { Member } from '#api/features/members/model.ts';
import { isOfficeRun } from '#api/features/members/office-run.ts';
import { findMember, namedMember, withMember } from '#api/features/members/store.ts';
import { asksForMoney } from './asks-for-money.ts';
import { keptConversationWith, latestKeptConversations } from './kept-conversations.ts';
import { KeptMessage, messagesIn, MessageRow, textOf, type Conversation } from './models.ts';
import { appendMessage, markRead, tellOfMessage, threadOf } from './store.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';

const CONVERSATIONS_PER_PAGE = 20;
const MESSAGES_PER_PAGE = 30;
const LIMITS: Limit[] = [
  { name: 'messagesInMinute', most: 30, per: MINUTE },
  { name: 'messagesInDay', most: 1000, per: DAY },
];

function presentMessage(scope: Scope, reader: Member, row: MessageRow): Message {
  const mine = row.senderId === reader.id;
  const text = textOf(scope, row);
  return {
    seq: row.seq,
    mine,
    clientId: mine ? row.clientId : null,
    text,
    asksForMoney: !mine && asksForMoney(text),
    at: isoInstant(row.createdAt),
  };
}

/** An ended or hidden conversation gets the same 404 as an unknown one. */
async function conversationWith(scope: Scope, self: Member, other: Member) {
  const side = openConversations(scope, self)
    .where('connection.memberId', other.id)
    .select('connection.*')
    .first();
  return found((await side) as Conversation | undefined);
}

/** Open and kept conversations as one list. */
async function pageOfConversations(scope: Scope, member: Member, cursor?: string | null) {
  const size = CONVERSATIONS_PER_PAGE;
  const connections = openConversations(scope, member);
  const open = await pageOfConnections<Conversation>(scope, member, connections, {
    newestBy: 'lastAt',
    size,
    cursor,
  });
  const all = [
    ...open.items.map((item) => ({ ...item, keptUntil: null })),
    ...(await latestKeptConversations(scope, member, size + 1, cursor)),
  ].toSorted((a, b) => b.row.lastAt - a.row.lastAt || b.row.memberId - a.row.memberId);
  const { page, nextCursor } = cutPage(all, size, ({ row }) => ({
    createdAt: row.lastAt,
    id: row.memberId,
  }));
  return { items: page, nextCursor: nextCursor ?? open.nextCursor };
}

async function readableConversation(scope: Scope, member: Member, publicId: string) {
  const other = await findMember(scope, { publicId });
  if (!other) return keptConversationWith(scope, member, publicId);
  const row = await conversationWith(scope, member, other);
  return { row, profile: await profileOf(scope, member, other), keptUntil: null };
}

/** A profile that was just taken over had no chat before, so there is nothing to keep from its holder. */
const requireOwnConversations = (scope: Scope, member: Member) =>
  requireConfirmedHolder(scope, member, ({ kind }) => kind !== 'takeover');

export const messageRoutes = {
  async '/user/conversations'({ app, member, input: { cursor } }) {
    await requireOwnConversations(app, member);
    const { items, nextCursor } = await pageOfConversations(app, member, cursor);
    if (items.length === 0) return { conversations: [], nextCursor };

    const latestIn = (table: AnyTable) =>
      messagesIn(app, table).where((any) => {
        for (const { row } of items) {
          any.orWhere({ ...threadOf(member, { id: row.memberId }), seq: row.lastSeq });
        }
      });
    const latest = await latestIn(MessageRow);
    if (items.some(({ keptUntil }) => keptUntil)) latest.push(...(await latestIn(KeptMessage)));
    const conversations = items.map(({ row, profile, keptUntil }) => {
      const last = latest.find(({ lowId, highId }) => [lowId, highId].includes(row.memberId));
      return {
        profile,
        last: last ? presentMessage(app, member, last) : null,
        unread: row.unread,
        at: isoInstant(row.lastAt),
        keptUntil,
      };
    });
    return { conversations, nextCursor };
  },

  async '/user/messages'({ app, member, input: { userId, before, after } }) {
    await requireOwnConversations(app, member);
    const { row, profile, keptUntil } = await readableConversation(app, member, userId);
    const { lastSeq, unread } = row;
    const rows = await messagesIn(app, keptUntil ? KeptMessage : MessageRow)
      .where(threadOf(member, { id: row.memberId }))
      .whereBetween('seq', [(after ?? 0) + 1, Math.min(lastSeq, (before ?? Infinity) - 1)])
      .orderBy('seq', typeof after === 'number' ? 'asc' : 'desc')
      .limit(MESSAGES_PER_PAGE);
    return {
      profile,
      messages: rows
        .toSorted((a, b) => a.seq - b.seq)
        .map((each) => presentMessage(app, member, each)),
      lastSeq,
      unread,
      keptUntil,
    };
  },

  async '/user/messages/send'({ app, member, input: { userId, clientId, text } }) {
    const receiver = await namedMember(app, userId);
    const row = await withBothLocked(app, member, receiver, async (tx, self, other) => {
      await conversationWith(tx, self, other);
      if (isOfficeRun(other)) throw new ApiError('NO_CHAT');
      const sent = { ...threadOf(self, other), senderId: self.id, clientId };
      const firstCopy = await MessageRow.query(tx.db).findOne(sent);
      if (firstCopy) return firstCopy;
      for (const limit of LIMITS) await spend(tx, limit, self.id);
      await tellOfMessage(tx, self, other);
      return appendMessage(tx, self, other, text, { clientId });
    });
    return presentMessage(app, member, row);
  },

  '/user/messages/read': ({ app, member, input }) =>
    withMember(app, member, async (tx, self) => {
      const other = await namedMember(tx, input.userId);
      await conversationWith(tx, self, other);
      await markRead(tx, self, other, input.seq);
      return {};
    }),
} satisfies Routes;
