import type { Knex } from 'knex';
import { defineTable, type Table } from '#api/platform/db/table.ts';

/** How far the log goes. Numbers from before a restore say nothing about the restored entries. */
export interface Head {
  lastChange: number;
  restoredAt: number;
}

export interface HeadRow extends Head {
  /** A server that has not read this far has missed a deletion for good, and must start afresh. */
  lastPurged: number;
}

export const IndexHead: Table<HeadRow> = defineTable('index_head', {
  aboutMembers: false,
  onRestore: ({ db, now }) => IndexHead.query(db).patch({ restoredAt: now() }),
});

/** Takes the next number, and holds the row until the commit. So call it from `beforeCommit`. */
export async function moveHead(outermost: Knex.Transaction): Promise<void> {
  await IndexHead.knexTable(outermost).increment('lastChange');
}
