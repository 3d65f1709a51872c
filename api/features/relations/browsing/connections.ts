import type { Knex } from 'knex';
import { countRows } from '#api/platform/db/queries.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { announceToUnlocked } from '../inbox/revisions.ts';
import type { Member } from '#api/features/members/model.ts';
import { GENDER_CODES } from '#api/features/members/listing.ts';
import { gendersSeenBy } from '#api/features/members/eligibility.ts';
import { Interest } from '../interests/model.ts';
import { Conversation } from '../messages/models.ts';
import { unblocked } from './blocks.ts';
import { mayConnect } from './interest-status.ts';

// A connection is an interest or a conversation. These queries alias its row as `connection`, and
// leave out those that the viewer may not see.

const OTHER_END = { byId: 'memberId', memberId: 'byId' } as const;

/** Connections whose other member is active and paid up, even if paused, and of any gender. */
function connectionsOf(
  scope: Scope,
  viewer: Member,
  table: AnyTable,
  viewersEnd: keyof typeof OTHER_END,
) {
  const connections: Knex.QueryBuilder = scope.db
    .from({ connection: table.tableName })
    .join({ other: 'members' }, 'other.id', `connection.${OTHER_END[viewersEnd]}`)
    .whereIn(`connection.${viewersEnd}`, mayConnect(viewer, scope.now()) ? [viewer.id] : [])
    .where({
      'other.status': 'ACTIVE',
      'other.approvalHeldAt': null,
      'other.suspendedAt': null,
      'other.withheldAt': null,
      'other.marriedAt': null,
    })
    .where('other.paidUntil', '>', scope.now());
  return connections.whereRaw(unblocked(viewer.id, 'other.id'));
}

/** Waiting for the viewer's answer. */
export const receivedInterests = (scope: Scope, viewer: Member) =>
  connectionsOf(scope, viewer, Interest, 'memberId').where({
    'connection.state': 'waiting',
    'other.pausedAt': null,
  });

/** Sent by the viewer, and unanswered or declined. */
export const sentInterests = (scope: Scope, viewer: Member) =>
  connectionsOf(scope, viewer, Interest, 'byId')
    .whereIn('connection.state', ['waiting', 'declined'])
    .join('listings', 'listings.memberId', 'other.id')
    .whereIn(
      'listings.gender',
      gendersSeenBy(viewer).map((gender) => GENDER_CODES[gender]),
    );

/** Includes paused members, who often pause because talks with someone are going well. */
export const openConversations = (scope: Scope, viewer: Member) =>
  connectionsOf(scope, viewer, Conversation, 'byId');

export async function inboxCounts(scope: Scope, viewer: Member) {
  const [open] = (await openConversations(scope, viewer)
    .count({ accepted: '*' })
    .sum({ unread: 'connection.unread' })) as { accepted: number; unread: number | null }[];
  return {
    received: await countRows(receivedInterests(scope, viewer)),
    sent: await countRows(sentInterests(scope, viewer)),
    accepted: open?.accepted ?? 0,
    unreadMessages: open?.unread ?? 0,
  };
}

/** Those of `ids` who have sent the viewer an interest, or have a conversation with them. */
export async function connectedIds(scope: Scope, viewer: Member, ids: number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const among = (connections: Knex.QueryBuilder) =>
    connections.select('other.id').whereIn('other.id', ids);
  const rows = (await among(openConversations(scope, viewer)).unionAll(
    among(receivedInterests(scope, viewer)),
  )) as { id: number }[];
  return rows.map(({ id }) => id);
}

/** Wakes the open pages of everyone who has an interest or a conversation with `member`. */
export async function announceToConnections(tx: Tx, member: Member): Promise<void> {
  const open = () => Interest.query(tx.db).whereIn('state', ['waiting', 'accepted']);
  await announceToUnlocked(tx, [
    ...(await open().where({ byId: member.id }).pluck('memberId')),
    ...(await open().where({ memberId: member.id }).pluck('byId')),
  ]);
}
