import type { Knex } from 'knex';
import { byKey } from '#api/platform/db/index-hints.ts';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import { FormerAccount } from '#api/features/members/deleted.ts';
import { listPairs, PAIR, type Pair } from './pairs.ts';

export interface Block extends Pair {
  /** The deleted account that `byId` blocked, if this is a copy for its owner's next one. */
  inheritedFrom: number | null;
}

export const Block: Table<Block> = defineTable('blocks', {
  key: PAIR,
  cascade: PAIR,
  download: async (scope, member) => ({
    blocked: await listPairs(ownBlocks(scope, member), member),
  }),
  evidence: { blocked: true },
  onPurge: (tx, { memberId }) => disinherit(Block, tx, memberId),
  movedByMerge: PAIR,
});

/** Against accounts that have been deleted, until their purge. */
export const KeptBlock: Table<Block> = defineTable('kept_blocks', {
  key: PAIR,
  noDownload: 'Comes out with the other blocks',
  purgeBy: PAIR,
  onPurge: (tx, { memberId }) => disinherit(KeptBlock, tx, memberId),
  movedByMerge: ['byId'],
});

/** A block that has passed to a new account stays, as one that its maker can see and lift. */
const disinherit = (table: Table<Block>, { db }: Tx, inheritedFrom: number) =>
  table.query(db).where({ inheritedFrom }).patch({ inheritedFrom: null });

/** The blocks that a member made themselves, against living and deleted accounts. */
export function ownBlocks(scope: Scope, member: { id: number }): Knex.QueryBuilder {
  const tables = [Block, KeptBlock].map((table) =>
    table
      .knexTable(scope.db)
      .select('byId', 'memberId', 'createdAt')
      .where({ byId: member.id, inheritedFrom: null }),
  );
  return scope.db.from(scope.db.unionAll(tables).as('own'));
}

const noBlock = (by: string, about: string) => `not exists (
  select 1 from blocks ${byKey()} where blocks.byId = ${by} and blocks.memberId = ${about})`;

/** SQL that holds if neither has blocked the other. Each is a column or a number. */
export const unblocked = (one: string | number, other: string) =>
  `${noBlock(String(one), other)} and ${noBlock(other, String(one))}`;

/** Selects, as `memberId`, those whom `unblocked` leaves out. It takes a member's id twice. */
export const BLOCKED_EITHER_WAY = `
  select memberId from blocks where byId = ? union all select byId from blocks where memberId = ?`;

const AT_ONCE = 200;

/**
 * Copies the blocks against a deleted account to the accounts that its owner has come back with.
 * The blocker's own list goes on showing the old profile, so they learn nothing of the new one.
 */
export async function inheritBlocks(scope: Scope, formerId: number): Promise<void> {
  const { db } = scope;
  const rows = await FormerAccount.query(scope.db)
    .where({ formerId })
    .join('kept_blocks as kept', 'kept.memberId', 'formerId')
    .join('members as returned', 'returned.id', 'former_accounts.memberId')
    .join('members as blocker', 'blocker.id', 'kept.byId')
    .whereNot('blocker.id', db.ref('returned.id'))
    .distinct('kept.byId', 'returned.id as memberId', 'kept.createdAt', 'inheritedFrom')
    .castTo<Readonly<Block>[]>();

  const copies = rows.map((row) => ({ ...row, inheritedFrom: row.inheritedFrom ?? formerId }));
  for (let from = 0; from < copies.length; from += AT_ONCE) {
    await Block.query(scope.db)
      .insert(copies.slice(from, from + AT_ONCE))
      .onConflict(['byId', 'memberId'])
      .ignore();
  }
}
