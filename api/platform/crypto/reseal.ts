import type { Knex } from 'knex';
import type { AnyTable } from '../db/table.ts';
import type { Scope } from '../services.ts';

interface Column {
  table: string;
  /** The columns of the primary key. */
  key: string[];
  column: string;
}

export interface SealedColumn extends Column {
  purpose: (row: never) => string;
}

export const sealedColumnsOf = ({ tableName: table, rules: { key, sealed = {} } }: AnyTable) =>
  Object.entries(sealed).flatMap(([column, purpose]): SealedColumn[] =>
    purpose ? [{ table, key, column, purpose }] : [],
  );

export type StoredRow = Record<string, string | number>;

const BATCH = 200;

/** Spelt out, since MySQL will not use an index to compare whole rows. */
function whereAfter(query: Knex.QueryBuilder, [first, ...rest]: string[], last: StoredRow) {
  if (first === undefined) return;
  const value = last[first] ?? '';
  if (rest.length === 0) return void query.where(first, '>', value);
  query.where(first, '>=', value).where((later) => {
    later.where(first, '>', value).orWhere((tied) => whereAfter(tied, rest, last));
  });
}

/** Gives back as it is a value that needs nothing. */
type Renew = (value: string, row: StoredRow) => string;

/** Renews the values that follow the key `after`. `next` is the key to go on from, if any. */
export async function renewBatch(
  { db }: Scope,
  { table, key, column }: Column,
  renew: Renew,
  after?: StoredRow,
): Promise<{ changed: number; next?: StoredRow }> {
  const keyOf = (row: StoredRow) => Object.fromEntries(key.map((name) => [name, row[name] ?? '']));
  const page = db(table).whereNotNull(column).orderBy(key).limit(BATCH);
  if (after) whereAfter(page, key, after);
  const rows = (await page) as StoredRow[];
  let changed = 0;
  for (const row of rows) {
    const was = String(row[column]);
    const renewed = renew(was, row);
    if (renewed === was) continue;
    // A value that a server has replaced since it was read stays as the server wrote it.
    changed += await db<StoredRow>(table)
      .where({ ...keyOf(row), [column]: was })
      .update({ [column]: renewed });
  }
  const last = rows[BATCH - 1];
  return { changed, next: last && keyOf(last) };
}

/** Renews each value of a column, and returns how many changed. Servers may keep running. */
export async function renewColumn(scope: Scope, column: Column, renew: Renew): Promise<number> {
  let total = 0;
  let after: StoredRow | undefined;
  do {
    const { changed, next } = await renewBatch(scope, column, renew, after);
    total += changed;
    after = next;
  } while (after);
  return total;
}

export const resealColumn = (scope: Scope, sealed: SealedColumn) =>
  renewColumn(scope, sealed, (value, row) => {
    const { vault } = scope;
    if (vault.isCurrent(Buffer.from(value, 'base64'))) return value;
    const purpose = sealed.purpose(row as never);
    return vault.sealText(vault.openText(value, purpose), purpose);
  });
