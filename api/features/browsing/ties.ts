import type { Knex } from 'knex';
import { countRows } from '#api/platform/db/queries.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { announceToUnlocked } from '../inbox/revisions.ts';
import type { Member } from '../members/model.ts';
import { GENDER_CODES } from '../members/listing.ts';
import { gendersSeenBy } from '../members/standing.ts';
import { mayConnect } from './interest-standing.ts';
import { interests, unblocked } from './pairs.ts';

// A tie is an interest or a conversation. These queries call its row `tie`, and leave out those
// that the viewer may not see.

const OTHER_END = { byId: 'memberId', memberId: 'byId' } as const;

/** Those whose other member is in good standing, whether paused or not and of whichever gender. */
function tiesOf(scope: Scope, viewer: Member, table: string, viewersEnd: keyof typeof OTHER_END) {
  const ties: Knex.QueryBuilder = scope
    .db({ tie: table })
    .join({ other: 'members' }, 'other.id', `tie.${OTHER_END[viewersEnd]}`)
    .whereIn(`tie.${viewersEnd}`, mayConnect(viewer, scope.now()) ? [viewer.id] : [])
    .where({
      'other.status': 'ACTIVE',
      'other.approvalHeldAt': null,
      'other.suspendedAt': null,
      'other.withheldAt': null,
      'other.marriedAt': null,
    })
    .where('other.paidUntil', '>', scope.now());
  return unblocked(scope, ties, viewer, 'other.id');
}

/** Waiting for the viewer's answer. */
export const receivedInterests = (scope: Scope, viewer: Member) =>
  tiesOf(scope, viewer, 'interests', 'memberId').where({
    'tie.state': 'waiting',
    'other.pausedAt': null,
  });

/** Sent by the viewer, and unanswered or declined. */
export const sentInterests = (scope: Scope, viewer: Member) =>
  tiesOf(scope, viewer, 'interests', 'byId')
    .whereIn('tie.state', ['waiting', 'declined'])
    .join('listings', 'listings.memberId', 'other.id')
    .whereIn(
      'listings.gender',
      gendersSeenBy(viewer).map((gender) => GENDER_CODES[gender]),
    );

/** They outlast a pause: people pause because talks with someone are going well. */
export const openConversations = (scope: Scope, viewer: Member) =>
  tiesOf(scope, viewer, 'conversations', 'byId');

export async function inboxCounts(scope: Scope, viewer: Member) {
  const [open] = (await openConversations(scope, viewer)
    .count({ accepted: '*' })
    .sum({ unread: 'tie.unread' })) as { accepted: number; unread: number | null }[];
  return {
    received: await countRows(receivedInterests(scope, viewer)),
    sent: await countRows(sentInterests(scope, viewer)),
    accepted: open?.accepted ?? 0,
    unreadMessages: open?.unread ?? 0,
  };
}

/** Those of `ids` who have opened themselves to the viewer, by an interest or an acceptance. */
export async function tiedIds(scope: Scope, viewer: Member, ids: number[]): Promise<number[]> {
  if (ids.length === 0) return [];
  const among = (ties: Knex.QueryBuilder) => ties.select('other.id').whereIn('other.id', ids);
  const rows = (await among(openConversations(scope, viewer)).unionAll(
    among(receivedInterests(scope, viewer)),
  )) as { id: number }[];
  return rows.map(({ id }) => id);
}

/** Wakes the open pages of everyone who has an interest or a conversation with `member`. */
export async function announceToTies(tx: Tx, member: Member): Promise<void> {
  const open = () => interests(tx).whereIn('state', ['waiting', 'accepted']);
  await announceToUnlocked(tx, [
    ...(await open().where({ byId: member.id }).pluck('memberId')),
    ...(await open().where({ memberId: member.id }).pluck('byId')),
  ]);
}
