import type { Database } from 'better-sqlite3';
import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

const ROWS_PER_STATEMENT = 500;

/** Models write objects and arrays as JSON text, and this goes past the models. */
const asStored = (value: unknown) =>
  typeof value === 'object' && value !== null ? JSON.stringify(value) : value;

/** For many rows: on MySQL, Objection refuses an array of rows that have no ids yet. Every row must have the columns of the first. */
export async function insertMany(db: Knex.Transaction, table: string, rows: readonly object[]) {
  const columns = Object.keys(rows[0] ?? {});
  if (columns.length === 0) return;
  const valueOf = (row: object, column: string) =>
    asStored((row as Record<string, unknown>)[column]);

  if (isMysql(db)) {
    const stored = (row: object) =>
      Object.fromEntries(columns.map((column) => [column, valueOf(row, column)]));
    await db.batchInsert(table, rows.map(stored), ROWS_PER_STATEMENT).transacting(db);
    return;
  }

  // SQLite takes longer to prepare knex's many-row statement than to run it, so prepare one row's.
  const connection = (await (db.client as Knex.Client).acquireConnection()) as Database;
  const names = columns.map((column) => `"${column}"`).join();
  const insert = connection.prepare(
    `insert into "${table}" (${names}) values (${columns.map(() => '?').join()})`,
  );
  for (const row of rows) insert.run(columns.map((column) => valueOf(row, column)));
}
