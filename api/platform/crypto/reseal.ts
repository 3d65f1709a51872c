import type { Knex } from 'knex';
import type { Scope } from '../services.ts';

/** A column of values from `vault.sealText`. Each is listed in app/sealed-columns.ts. */
export interface SealedColumn<Row = never> {
  table: string;
  /** The columns of the primary key. */
  key: string[];
  column: string;
  purpose: (row: Row) => string;
}

type Stored = Record<string, string | number>;

const BATCH = 200;

/** Spelt out, since MySQL will not use an index to compare whole rows. */
function whereAfter(query: Knex.QueryBuilder, [first, ...rest]: string[], last: Stored) {
  if (first === undefined) return;
  const value = last[first] ?? '';
  if (rest.length === 0) return void query.where(first, '>', value);
  query.where(first, '>=', value).where((later) => {
    later.where(first, '>', value).orWhere((tied) => whereAfter(tied, rest, last));
  });
}

/**
 * Puts each value of a column through `renew`, which gives back as it is one that needs nothing.
 * Answers how many changed. Servers may be running meanwhile.
 */
export async function renewColumn(
  { db }: Scope,
  { table, key, column }: Omit<SealedColumn, 'purpose'>,
  renew: (value: string, row: Stored) => string,
): Promise<number> {
  let changed = 0;
  let last: Stored | undefined;
  do {
    const page = db(table).whereNotNull(column).orderBy(key).limit(BATCH);
    if (last) whereAfter(page, key, last);
    const rows = (await page) as Stored[];
    for (const row of rows) {
      const was = String(row[column]);
      const renewed = renew(was, row);
      if (renewed === was) continue;
      // A value that a server has replaced since it was read stays as the server wrote it.
      const unchanged = Object.fromEntries([...key, column].map((name) => [name, row[name]]));
      changed += await db<Stored>(table)
        .where(unchanged)
        .update({ [column]: renewed });
    }
    last = rows.at(-1);
  } while (last);
  return changed;
}

export const resealColumn = (scope: Scope, sealed: SealedColumn) =>
  renewColumn(scope, sealed, (value, row) => {
    const { vault } = scope;
    if (vault.isCurrent(Buffer.from(value, 'base64'))) return value;
    const purpose = sealed.purpose(row as never);
    return vault.sealText(vault.openText(value, purpose), purpose);
  });
