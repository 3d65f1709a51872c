import type { Knex } from 'knex';
import { defineTable, type Table } from '#api/platform/db/table.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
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
});

/** Against accounts that have been deleted, until their purge. */
export const KeptBlock: Table<Block> = defineTable('kept_blocks', {
  key: PAIR,
  noDownload: 'Comes out with the other blocks',
  purgeBy: PAIR,
  onPurge: (tx, { memberId }) => disinherit(KeptBlock, tx, memberId),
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

/** Leaves out the rows whose `column` is someone who blocked the viewer, or whom they blocked. */
export const unblocked = (
  scope: Scope,
  rows: Knex.QueryBuilder,
  viewer: { id: number },
  column: string,
): Knex.QueryBuilder =>
  rows
    .whereNotIn(column, Block.knexTable(scope.db).select('memberId').where({ byId: viewer.id }))
    .whereNotIn(column, Block.knexTable(scope.db).select('byId').where({ memberId: viewer.id }));
