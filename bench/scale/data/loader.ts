import type { Knex } from 'knex';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { PLAIN_TABLE } from './plain-table.ts';
import { TABLES, type AddRow } from './rows.ts';

/** Takes rows in bulk. Fields for which a table has no column yet are left out. */
export interface Loader {
  add: AddRow;
  flush(): Promise<void>;
  finish(): Promise<void>;
}

export async function openSqliteLoader(db: Knex): Promise<Loader> {
  await db.raw('pragma synchronous = off');
  await db.raw('pragma cache_size = -500000');
  const trx = await db.transaction();
  const waiting = new Map<string, { columns: object; rows: object[] }>();
  for (const table of TABLES.filter((name) => name !== PLAIN_TABLE)) {
    waiting.set(table, { columns: await trx(table).columnInfo(), rows: [] });
  }

  return {
    add: (table, row) => void waiting.get(table)?.rows.push(row),
    async flush() {
      for (const [table, { columns, rows }] of waiting) {
        const [first, ...rest] = rows.splice(0);
        if (!first) continue;
        // The first row names the columns for all.
        const known = Object.entries(first).filter(([column]) => column in columns);
        await insertMany(trx, table, [Object.fromEntries(known), ...rest]);
      }
    },
    async finish() {
      await trx.commit();
    },
  };
}
