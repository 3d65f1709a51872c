import { selectRows } from '#api/platform/db/select-rows.ts';
import type { Tx } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import { membersByIds } from '#api/features/members/store.ts';
import { endConnections } from './browsing/block-routes.ts';
import { BLOCKED_EITHER_WAY } from './browsing/blocks.ts';
import { announceToConnections } from './browsing/connections.ts';
import { eitherWay, pairOf, type Pair } from './browsing/pairs.ts';
import { announceChange } from './inbox/revisions.ts';
import { Interest } from './interests/model.ts';
import { Conversation, MessageRow } from './messages/models.ts';
import { threadOf } from './messages/store.ts';

async function recount({ db }: Tx, { byId, memberId, readSeq }: Conversation) {
  const thread = () => MessageRow.query(db).where(threadOf({ id: byId }, { id: memberId }));
  const unread = await thread()
    .where({ senderId: memberId })
    .where('seq', '>', readSeq)
    .resultSize();
  await Conversation.query(db)
    .where({ byId, memberId })
    .patch({ lastSeq: await thread().resultSize(), unread });
}

/** After a merge, when what each record had with a third member may contradict the other's. */
export async function reconcileConnections(tx: Tx, member: Member): Promise<void> {
  const blocks = await selectRows<Pair>(tx.db, BLOCKED_EITHER_WAY, [member.id, member.id]);
  const blocked = blocks.map(({ memberId }) => memberId);
  for (const other of await membersByIds(tx, blocked)) await endConnections(tx, member, other);

  const waiting = () => Interest.query(tx.db).where({ state: 'waiting' });
  const withdrawn = { state: 'withdrawn', answeredAt: tx.now() } as const;
  for (const id of await Conversation.query(tx.db).where({ byId: member.id }).pluck('memberId')) {
    const pair = eitherWay(member, { id });
    await waiting().where(pair).patch(withdrawn);
    for (const side of await Conversation.query(tx.db).where(pair)) await recount(tx, side);
  }
  // Of two that cross, the one that the member can accept stays.
  for (const id of await waiting().where({ memberId: member.id }).pluck('byId')) {
    await waiting().where(pairOf(member, { id })).patch(withdrawn);
  }
  await announceChange(tx, member);
  await announceToConnections(tx, member);
}
