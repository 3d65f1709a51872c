import type { Scope } from '#api/platform/services.ts';
import { FormerAccount } from '#api/features/members/deleted.ts';
import { Block } from './blocks.ts';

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
