import DataLoader from 'dataloader';
import type { Knex } from 'knex';
import { memoize } from '#shared/domain/memoize.ts';
import { oncePer } from '../once-per.ts';
import { isMysql } from './dialect.ts';
import { selectRows, type Values } from './select-rows.ts';

/** Each connection keeps a statement prepared for every number of parts. */
const MOST_PARTS = 8;

function createLoader(db: Knex, sql: string) {
  const parts = Array.from(
    { length: MOST_PARTS },
    (_, part) => `select ${part} as part, found.* from (${sql}) as found`,
  );
  const statements = parts.map((_, last) => parts.slice(0, last + 1).join(' union all '));

  async function selectAll(batch: readonly Values[]) {
    const statement = statements[batch.length - 1] ?? '';
    const rows = await selectRows<{ part: number }>(db, statement, batch.flat());
    const found = batch.map((): object[] => []);
    for (const { part, ...row } of rows) found[part]?.push(row);
    return found;
  }
  const options = { cache: false, maxBatchSize: MOST_PARTS, batchScheduleFn: setImmediate };
  return new DataLoader(selectAll, options);
}

const loadersOf = oncePer((db: Knex) => memoize((sql) => createLoader(db, sql)));

/**
 * `selectRows` for a query that most requests run. On a busy server, sending to MySQL costs more
 * than the query, so requests that arrive together share one statement. Rows come in no order.
 */
export function selectRowsTogether<Row>(db: Knex, sql: string, values: Values): Promise<Row[]> {
  if (!isMysql(db)) return selectRows(db, sql, values);
  return loadersOf(db)(sql).load(values) as Promise<Row[]>;
}
