import type { Note } from '#shared/contracts/records/message.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { interestsLeft } from '../browsing/daily-limits.ts';
import { mayConnect, interestStatusWith } from '../browsing/interest-status.ts';
import { eitherWay } from '../browsing/pairs.ts';
import { pageOfConnections } from '../browsing/connection-pages.ts';
import {
  inboxCounts,
  openConversations,
  receivedInterests,
  sentInterests,
} from '../browsing/connections.ts';
import { visibleMember } from '../browsing/visibility.ts';
import { withVisible } from '../browsing/with-both-locked.ts';
import type { Member } from '#api/features/members/model.ts';
import { asksForMoney } from '../messages/asks-for-money.ts';
import type { Conversation } from '../messages/models.ts';
import { acceptInterest, declineInterest, sendInterest, withdrawInterest } from './commands.ts';
import { Interest, noteOf } from './model.ts';

const PAGE_SIZE = 10;
const BOXES = { received: receivedInterests, sent: sentInterests, accepted: openConversations };

function presentNote(scope: Scope, reader: Member, interest: Interest): Note | null {
  const text = noteOf(scope, interest);
  return text ? { text, asksForMoney: interest.byId !== reader.id && asksForMoney(text) } : null;
}

/** Runs a command about another member, and answers where it leaves the two. */
function act(
  { app, member, input }: { app: Scope; member: Member; input: { userId: string } },
  command: (tx: Tx, self: Member, other: Member) => Promise<unknown>,
) {
  return withVisible(app, member, input.userId, async (tx, self, other) => {
    if (!mayConnect(self, tx.now())) throw new ApiError('PROFILE_NOT_SHOWN');
    await command(tx, self, other);
    return { interest: await interestStatusWith(tx, self, other) };
  });
}

export const interestRoutes = {
  async '/user/interests'({ app, member, input: { box, cursor } }) {
    const { items, nextCursor } = await pageOfConnections<Interest | Conversation>(
      app,
      member,
      BOXES[box ?? 'received'](app, member),
      { newestBy: 'createdAt', size: PAGE_SIZE, cursor },
    );
    const page = items.map(({ row, profile }) => ({
      profile,
      note: 'note' in row ? presentNote(app, member, row) : null,
      at: isoInstant(row.createdAt),
    }));
    return { interests: page, nextCursor };
  },

  async '/user/interests/with'({ app, member, input }) {
    const other = await visibleMember(app, member, input.userId);
    const interest = await interestStatusWith(app, member, other);
    const waiting =
      ['sent', 'received'].includes(interest) &&
      (await Interest.query(app.db).where(eitherWay(member, other)).findOne({ state: 'waiting' }));
    return {
      interest,
      note: waiting ? presentNote(app, member, waiting) : null,
      leftToday: await interestsLeft(app, member),
    };
  },

  '/user/interests/send': (call) =>
    act(call, (tx, self, other) => sendInterest(tx, self, other, call.input.note)),
  '/user/interests/accept': (call) => act(call, acceptInterest),
  '/user/interests/decline': (call) => act(call, declineInterest),
  '/user/interests/withdraw': (call) => act(call, withdrawInterest),

  '/user/inbox': ({ app, member }) => inboxCounts(app, member),
} satisfies Routes;
