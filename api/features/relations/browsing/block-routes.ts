import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { isoInstant } from '#api/platform/db/queries.ts';
import type { Table } from '#api/platform/db/table.ts';
import { transact } from '#api/platform/db/transact.ts';
import { found } from '#api/platform/http/api-error.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Routes } from '#api/features/access/handlers.ts';
import { announceChange } from '../inbox/revisions.ts';
import { findDeleted, publicIdsOf } from '#api/features/members/deleted.ts';
import { fullNameOf } from '#api/features/members/details.ts';
import type { Member } from '#api/features/members/model.ts';
import { isListed, isPaid, mayBrowse } from '#api/features/members/eligibility.ts';
import {
  findMember,
  lockMember,
  lockMemberIfAny,
  membersByIds,
  withMember,
} from '#api/features/members/store.ts';
import { retract } from '#api/features/notifications/store.ts';
import { requireConfirmedHolder } from '#api/features/members/confirmations.ts';
import { Interest } from '../interests/model.ts';
import { Conversation } from '../messages/models.ts';
import { Block, inheritBlocks, KeptBlock, ownBlocks } from './blocks.ts';
import { lockReportable } from './contacts.ts';
import { filteredPage, wholeUnlessPaged } from './filtered-page.ts';
import { KeptContact } from './models.ts';
import { eitherWay, pairOf, type Pair } from './pairs.ts';

/** Ends interests and the conversation, even after an unblock. Messages stay, for reports. */
export async function endConnections(tx: Tx, one: Member, other: Member) {
  await Conversation.query(tx.db).where(eitherWay(one, other)).delete();
  const ended = await Interest.query(tx.db)
    .where(eitherWay(one, other))
    .whereIn('state', ['waiting', 'accepted'])
    .patch({ state: 'withdrawn' });
  if (ended === 0) return;
  for (const kind of ['interestReceived', 'interestAccepted'] as const) {
    await retract(tx, one, { kind, aboutId: other.id });
    await retract(tx, other, { kind, aboutId: one.id });
  }
  await announceChange(tx, other);
}

/**
 * The names of those whom the member could see but for their own block. Anyone who is hidden for
 * another reason is shown only as a profile number.
 */
async function namesOf(scope: Scope, member: Member, ids: number[]) {
  const now = scope.now();
  const seesOthers =
    mayBrowse(member, now) && member.marriedAt === null && member.withheldAt === null;
  const others = await membersByIds(scope, seesOthers ? ids : []);
  const blockedBack = await Block.query(scope.db)
    .where({ memberId: member.id })
    .whereIn('byId', ids)
    .pluck('byId');
  const named = others.filter(
    (other) => isListed(other) && isPaid(other, now) && !blockedBack.includes(other.id),
  );
  return new Map(named.map(({ id, details }) => [id, fullNameOf(details)]));
}

async function presentBlocks(scope: Scope, member: Member, rows: Pair[]) {
  const ids = rows.map(({ memberId }) => memberId);
  const [publicIds, names] = [await publicIdsOf(scope, ids), await namesOf(scope, member, ids)];
  return rows.flatMap(({ memberId: id, createdAt }) => {
    const publicId = publicIds.get(id);
    if (!publicId) return [];
    const block = {
      id: publicId,
      fullName: names.get(id) ?? '',
      profileNumber: profileNumber(id),
      at: isoInstant(createdAt),
    };
    return { id, createdAt, block };
  });
}

/** Blocking a deleted account ends the kept conversation, and applies to its owner's next one. */
async function blockDeleted(tx: Tx, member: Member, id: number) {
  const pair = pairOf(member, { id });
  await addBlock(tx, KeptBlock, { ...pair, createdAt: tx.now() });
  await KeptContact.query(tx.db).where(pair).patch({ lastSeq: null });
  await inheritBlocks(tx, id);
}

/** Blocking again changes nothing, but for making an inherited block the member's own. */
const addBlock = (tx: Tx, table: Table<Block>, pair: Pair) =>
  table
    .query(tx.db)
    .insert({ ...pair, inheritedFrom: null })
    .onConflict(['byId', 'memberId'])
    .merge(['inheritedFrom']);

export const blockRoutes = {
  async '/user/blocks'({ app, member, input }) {
    const { page, nextCursor } = await filteredPage(
      {
        rows: () => ownBlocks(app, member),
        idColumn: 'memberId',
        shown: (rows: Pair[]) => presentBlocks(app, member, rows),
      },
      wholeUnlessPaged(input),
    );
    return { blocked: page.map(({ block }) => block), nextCursor };
  },

  async '/user/blocks/add'({ app, member, input: { userId: publicId } }) {
    const other = await findMember(app, { publicId });
    await transact(app, async (tx) => {
      // In the order of `withBothLocked`, which would refuse someone who is deleted meanwhile.
      for (const id of [member.id, other?.id ?? member.id].toSorted((a, b) => a - b)) {
        await lockMemberIfAny(tx, { id });
      }
      const self = await lockMember(tx, { id: member.id });
      const { id, living } = await lockReportable(tx, self, publicId);
      if (living) {
        await addBlock(tx, Block, { ...pairOf(self, living), createdAt: tx.now() });
        await endConnections(tx, self, living);
      } else await blockDeleted(tx, self, id);
      await announceChange(tx, self);
    });
    return {};
  },

  '/user/blocks/remove': ({ app, member, input: { userId: publicId } }) =>
    withMember(app, member, async (tx) => {
      await requireConfirmedHolder(tx, member);
      const living = await findMember(tx, { publicId });
      const id = living?.id ?? found(await findDeleted(tx, publicId)).memberId;
      for (const table of [Block, KeptBlock]) {
        await table
          .query(tx.db)
          .where({ byId: member.id })
          .where((either) => void either.where({ memberId: id }).orWhere({ inheritedFrom: id }))
          .delete();
      }
      await announceChange(tx, member);
      return {};
    }),
} satisfies Routes;
