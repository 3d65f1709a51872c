import type { Knex } from 'knex';
import type { Scope } from '#api/platform/services.ts';
import { blocks, keptBlocks } from './pairs.ts';

/** The blocks that a member made themselves, against living and deleted accounts. */
export function ownBlocks(scope: Scope, member: { id: number }): Knex.QueryBuilder {
  const tables = [blocks, keptBlocks].map((table) =>
    table(scope)
      .select('byId', 'memberId', 'createdAt')
      .where({ byId: member.id, inheritedFrom: null }),
  );
  return scope.db.from(scope.db.unionAll(tables).as('own'));
}
