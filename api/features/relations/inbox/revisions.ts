import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope, Tx } from '#api/platform/services.ts';

/**
 * A number that goes up with every change to a member's interactions with others. Servers watch
 * this, not the ids of new rows: on MySQL those can commit out of order, and one would be missed.
 */
interface Inbox {
  memberId: number;
  revision: number;
}

export const Inbox: Table<Inbox> = defineTable('inboxes', {
  key: ['memberId'],
  cascade: ['memberId'],
  noDownload: 'A timer or a counter',
  movedByMerge: [],
});

export async function revisionOf(scope: Scope, memberId: number): Promise<number> {
  return (await Inbox.query(scope.db).findOne({ memberId }))?.revision ?? 0;
}

/** The members must be locked. */
export async function announceChange(tx: Tx, ...members: { id: number }[]): Promise<void> {
  await Inbox.query(tx.db)
    .insert(members.map(({ id }) => ({ memberId: id, revision: 1 })))
    .onConflict('memberId')
    .merge({ revision: tx.db.raw('?? + 1', ['inboxes.revision']) });
}

/** For members who are not locked. It adds no row, so it takes no lock on theirs. */
export async function announceToUnlocked(tx: Tx, memberIds: number[]): Promise<void> {
  await Inbox.query(tx.db).whereIn('memberId', memberIds).increment('revision', 1);
}
