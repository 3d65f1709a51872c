import type { Knex } from 'knex';
import { invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Member } from '../members/model.ts';
import { membersByIds } from '../members/store.ts';
import type { Pair } from './pairs.ts';
import { presentProfiles } from './present.ts';

interface Paging<Column> {
  newestBy: Column;
  size: number;
  cursor?: string | null;
}

/** One page of a query from `ties.ts`, each row with the profile of the member at its other end. */
export async function pageOfTies<Row extends Pair>(
  scope: Scope,
  viewer: Member,
  ties: Knex.QueryBuilder,
  { newestBy, size, cursor }: Paging<keyof Row & `${string}At`>,
) {
  const column = `tie.${newestBy}`;
  if (cursor) {
    const [, at, id] = /^(\d{1,15})\.(\d{1,10})$/.exec(cursor) ?? [];
    if (!at || !id) throw invalidField('cursor', 'invalid');
    ties.where(column, '<=', +at).where((rows) => {
      rows.where(column, '<', +at).orWhere('other.id', '<', +id);
    });
  }
  const rows = (await ties
    .select('tie.*', 'other.id as otherId')
    .orderBy(column, 'desc')
    .orderBy('other.id', 'desc')
    .limit(size + 1)) as (Row & { otherId: number })[];

  const shown = rows.slice(0, size);
  const others = await membersByIds(
    scope,
    shown.map(({ otherId }) => otherId),
  );
  const profiles = await presentProfiles(scope, viewer, others);
  const items = shown.flatMap((row) => {
    const profile = profiles[others.findIndex(({ id }) => id === row.otherId)];
    return profile ? [{ row, profile }] : [];
  });
  const last = rows.length > size ? shown.at(-1) : undefined;
  return { items, nextCursor: last ? `${String(last[newestBy])}.${last.otherId}` : null };
}
