import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Routes } from '../access/handlers.ts';
import { announceChange } from '../inbox/revisions.ts';
import { fullNameOf } from '../members/details.ts';
import type { Member } from '../members/model.ts';
import { findMember, membersByIds, withMember } from '../members/store.ts';
import { retract } from '../notifications/store.ts';
import { blocks, conversations, eitherWay, interests, NEWEST_FIRST, pairOf } from './pairs.ts';
import { reportableMember } from './visibility.ts';
import { withBoth } from './with-both.ts';

/** For good: lifting the block does not bring them back. The messages stay, for a report. */
async function endTies(tx: Tx, one: Member, other: Member) {
  await conversations(tx).where(eitherWay(one, other)).delete();
  const ended = await interests(tx)
    .where(eitherWay(one, other))
    .whereIn('state', ['waiting', 'accepted'])
    .update({ state: 'withdrawn' });
  if (ended === 0) return;
  for (const kind of ['interestReceived', 'interestAccepted'] as const) {
    await retract(tx, one, { kind, aboutId: other.id });
    await retract(tx, other, { kind, aboutId: one.id });
  }
  await announceChange(tx, other);
}

export const blockRoutes = {
  async '/user/blocks'({ app, member }) {
    const rows = await blocks(app).where({ byId: member.id }).orderBy(NEWEST_FIRST);
    const blockedAt = new Map(rows.map((row) => [row.memberId, row.createdAt]));
    const members = await membersByIds(app, [...blockedAt.keys()]);
    const blocked = members.map(({ id, publicId, details }) => ({
      id: publicId,
      fullName: fullNameOf(details),
      profileNumber: profileNumber(id),
      at: isoInstant(found(blockedAt.get(id))),
    }));
    return { blocked };
  },

  async '/user/blocks/add'({ app, member, input }) {
    const blocked = await reportableMember(app, member, input.userId);
    await withBoth(app, member, blocked, async (tx) => {
      await blocks(tx)
        .insert({ ...pairOf(member, blocked), createdAt: tx.now() })
        .onConflict(['byId', 'memberId'])
        .merge(['byId']);
      await endTies(tx, member, blocked);
      await announceChange(tx, member);
    });
    return {};
  },

  async '/user/blocks/remove'({ app, member, input }) {
    const blocked = found(await findMember(app, { publicId: input.userId }));
    await withMember(app, member, async (tx) => {
      await blocks(tx).where(pairOf(member, blocked)).delete();
      await announceChange(tx, member);
    });
    return {};
  },
} satisfies Routes;
