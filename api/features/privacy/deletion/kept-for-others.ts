import { HOUR } from '#shared/domain/calendar.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Tx } from '#api/platform/services.ts';
import { contactsOf, KEPT_FOR } from '#api/features/relations/browsing/contacts.ts';
import type { Position } from '#api/features/relations/browsing/position.ts';
import { heldMemberIds } from '#api/features/members/legal-holds.ts';
import { forEachDue } from '#api/features/members/store.ts';
import { Block, KeptBlock } from '#api/features/relations/browsing/blocks.ts';
import { KeptContact, ProfileView } from '#api/features/relations/browsing/models.ts';
import { Conversation, KeptMessage, MessageRow } from '#api/features/relations/messages/models.ts';

// What other members keep of a deleted account, so that deleting it escapes no report or block.

const MESSAGE_COLUMNS = ['lowId', 'highId', 'seq', 'senderId', 'clientId', 'text', 'createdAt'];

/** Sealed as they are, and without passing through memory. */
async function keepMessages(tx: Tx, memberId: number) {
  for (const [theirs, others] of [
    ['lowId', 'highId'],
    ['highId', 'lowId'],
  ] as const) {
    const thread = MessageRow.knexTable(tx.db)
      .select(`${theirs} as memberId`, `${others} as byId`, ...MESSAGE_COLUMNS)
      .where(theirs, memberId);
    const columns = ['memberId', 'byId', ...MESSAGE_COLUMNS];
    await tx.db.raw(`insert into kept_messages (??) ${thread.toQuery()}`, [columns]);
  }
}

/** Before the member's row goes, while it is locked. */
export async function keepForOthers(tx: Tx, memberId: number, deletedAt: number): Promise<void> {
  await forgetKeptBy(tx, memberId);
  const about = { memberId };
  const against = await Block.query(tx.db).where(about);
  const interactions = (await contactsOf(tx, { id: memberId })) as Position[];
  const dealtAt = new Map(interactions.map(({ id, createdAt }) => [id, createdAt]));
  const open = new Map(
    (await Conversation.query(tx.db).where(about)).map((side) => [side.byId, side]),
  );
  const met = new Set([
    ...dealtAt.keys(),
    ...against.map(({ byId }) => byId),
    ...(await ProfileView.query(tx.db).where(about).pluck('byId')),
  ]);
  const contacts = [...met].map((byId): KeptContact => ({
    byId,
    memberId,
    createdAt: deletedAt,
    dealtAt: dealtAt.get(byId) ?? null,
    lastAt: open.get(byId)?.lastAt ?? null,
    lastSeq: open.get(byId)?.lastSeq ?? null,
  }));
  await insertMany(tx.db, KeptContact.tableName, contacts);
  await insertMany(tx.db, KeptBlock.tableName, against);
  await keepMessages(tx, memberId);
}

/** What a member was keeping of others goes with their own account. */
async function forgetKeptBy(tx: Tx, byId: number) {
  await KeptMessage.query(tx.db).where('byId', byId).delete();
  await KeptContact.query(tx.db).where({ byId }).delete();
  await KeptBlock.query(tx.db).where({ byId }).delete();
}

async function eraseConversationsOf(tx: Tx, memberId: number) {
  await KeptMessage.query(tx.db).where('memberId', memberId).delete();
  await KeptContact.query(tx.db).where({ memberId }).delete();
}

/** Members stop seeing them on time, whether or not a hold keeps them stored. */
export const eraseKeptConversations = defineBatchedRoutine(
  'members.eraseKeptConversations',
  HOUR,
  (app) => {
    const due = KeptContact.query(app.db)
      .where('createdAt', '<=', app.now() - KEPT_FOR)
      .whereNotIn('memberId', heldMemberIds(app))
      .distinct();
    return forEachDue(app, due, eraseConversationsOf);
  },
);
