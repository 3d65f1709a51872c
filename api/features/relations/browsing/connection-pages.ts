import type { Knex } from 'knex';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '#api/features/members/model.ts';
import type { Pair } from './pairs.ts';
import { cutPage, readPosition, whereOlder } from './position.ts';
import { profilesById } from './present.ts';

interface Paging<Column> {
  newestBy: Column;
  size: number;
  cursor?: string | null;
}

/** One page of a query from `connections.ts`, each row with the other member's profile. */
export async function pageOfConnections<Row extends Pair>(
  scope: Scope,
  viewer: Member,
  connections: Knex.QueryBuilder,
  { newestBy, size, cursor }: Paging<keyof Row & `${string}At`>,
) {
  const column = `connection.${newestBy}`;
  if (cursor) whereOlder(connections, 'other.id', readPosition(cursor, 'cursor'), column);
  const rows = (await connections
    .select('connection.*', 'other.id as otherId')
    .orderBy(column, 'desc')
    .orderBy('other.id', 'desc')
    .limit(size + 1)) as (Row & { otherId: number })[];

  const { page, nextCursor } = cutPage(rows, size, (row) => ({
    createdAt: Number(row[newestBy]),
    id: row.otherId,
  }));
  const ids = page.map(({ otherId }) => otherId);
  const profiles = await profilesById(scope, viewer, ids);
  const items = page.flatMap((row) => {
    const profile = profiles.get(row.otherId);
    return profile ? [{ row, profile }] : [];
  });
  return { items, nextCursor };
}
