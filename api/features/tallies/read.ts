import type { Knex } from 'knex';
import { whereInPeriod, type Period } from '#api/platform/db/queries.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import type { Scope } from '#api/platform/services.ts';
import { Tally, TallyChange } from './models.ts';
import type { Key, SeriesName } from './series.ts';

type Value = string | number;

/** A key that is left out may have any value. */
type Filter = Partial<Record<Exclude<Key, 'day'>, Value | readonly Value[] | null>> & Period;

export interface Figures {
  count: number;
  amount: number;
}

interface Line extends Figures {
  status: string;
  /** The instant at which it began. */
  day: number;
  stage: number;
}

/** A series' lines, summed by some of their keys. One statement, so no fold is seen half done. */
export async function readTally<By extends Key & keyof Line>(
  { db }: Scope,
  series: SeriesName,
  { from, to, ...keys }: Filter,
  by: By[],
): Promise<Pick<Line, By | keyof Figures>[]> {
  function sums(table: AnyTable): Knex.QueryBuilder {
    const lines = table.knexTable(db).where({ series });
    for (const [key, wanted] of Object.entries(keys)) {
      if (wanted != null) lines.whereIn(key, [wanted].flat());
    }
    whereInPeriod(lines, 'day', { from, to });
    return summed(lines);
  }
  function summed(lines: Knex.QueryBuilder): Knex.QueryBuilder {
    lines.select(
      ...by,
      db.raw('coalesce(sum(count), 0) as count, coalesce(sum(amount), 0) as amount'),
    );
    return by.length > 0 ? lines.groupBy(by) : lines;
  }
  const both = db.unionAll([sums(Tally), sums(TallyChange)]).as('lines');
  return (await summed(db.from(both))) as Line[];
}

export async function tallyOf(scope: Scope, series: SeriesName, filter: Filter): Promise<Figures> {
  const [figures] = await readTally(scope, series, filter, []);
  return figures ?? { count: 0, amount: 0 };
}

export const countAllMembers = async (scope: Scope) => (await tallyOf(scope, 'members', {})).count;
