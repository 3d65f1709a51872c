import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Scope } from '#api/platform/services.ts';
import { interests } from '../browsing/pairs.ts';
import type { Member } from '#api/features/members/model.ts';
import { keptMessages, messages, textOf } from '../messages/store.ts';
import { noteOf } from './notes.ts';

/** What the member sent. What others wrote to them is those members' data. */
export async function ownInterestsAndMessages(scope: Scope, { id }: Member) {
  const sent = await interests(scope).where({ byId: id }).orderBy(['createdAt', 'memberId']);
  const writtenIn = (table: typeof messages) =>
    table(scope)
      .where((either) => void either.where({ lowId: id }).orWhere({ highId: id }))
      .where({ senderId: id })
      .orderBy(['lowId', 'highId', 'seq']);
  const written = [
    ...(await writtenIn(messages)),
    ...(await writtenIn(keptMessages).where('byId', id)),
  ];
  return {
    // Without its state, from which one could tell who has blocked them.
    interestsSent: sent.map((interest) => ({
      to: profileNumber(interest.memberId),
      note: noteOf(scope, interest),
      at: isoInstant(interest.createdAt),
    })),
    messagesSent: written.map((row) => ({
      to: profileNumber(row.lowId === id ? row.highId : row.lowId),
      text: textOf(scope, row),
      at: isoInstant(row.createdAt),
    })),
  };
}
