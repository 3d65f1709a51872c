import type { Database } from 'better-sqlite3';
import type { Knex } from 'knex';
import type { Connection } from 'mysql2';
import { isMysql } from './dialect.ts';
import { createChecksum, rowToText, type Value } from './row-text.ts';
import type { TableShape } from './schema.ts';

export interface TableTotals extends TableShape {
  rows: number;
  checksum: string;
  /** The highest id ever given out, in digits, though its row may be gone. '0' if none was. */
  lastId: string;
}

/** Takes some of a table's rows, each as `rowToText` writes it. */
export type TakeRows = (table: TableShape, lines: string[]) => Promise<unknown> | void;

const BATCH_CHARACTERS = 256 * 1024;

async function* mysqlRows(tx: Knex.Transaction, { name, columns }: TableShape, sql: string) {
  const info = await tx(name).columnInfo();
  const bigs = columns.flatMap((column, at) => (info[column]?.type === 'bigint' ? [at] : []));
  const connection = (await (tx.client as Knex.Client).acquireConnection()) as Connection;
  const options = { sql, rowsAsArray: true, supportBigNumbers: true };
  const stream = connection.query(options).stream({ highWaterMark: 200 });
  // The driver tells only the connection that it is lost, and the stream would wait for ever.
  const lost = (error: Error) => void stream.destroy(error);
  connection.on('error', lost);
  try {
    for await (const row of stream as AsyncIterable<Value[]>) {
      for (const at of bigs) {
        const value = row[at];
        if (typeof value === 'string') row[at] = BigInt(value);
      }
      yield row;
    }
  } finally {
    connection.off('error', lost);
  }
}

async function rowsOf(tx: Knex.Transaction, table: TableShape) {
  const sql = tx(table.name).select(table.columns).toQuery();
  if (isMysql(tx)) return mysqlRows(tx, table, sql);
  const connection = (await (tx.client as Knex.Client).acquireConnection()) as Database;
  return connection.prepare<[], Value[]>(sql).raw().safeIntegers().iterate();
}

async function lastIdOf(tx: Knex.Transaction, name: string): Promise<string> {
  if (!isMysql(tx)) {
    const sql = 'select cast(seq as text) as lastId from sqlite_sequence where name = ?';
    const [row] = await tx.raw<{ lastId: string }[]>(sql, [name]);
    return row?.lastId ?? '0';
  }
  // Otherwise the answer may be a day old.
  await tx.raw('set session information_schema_stats_expiry = 0');
  const [[row] = []] = await tx.raw<[{ lastId: string | null }[]]>(
    `select cast(auto_increment - 1 as char) as lastId from information_schema.tables
     where table_schema = database() and table_name = ?`,
    [name],
  );
  return row?.lastId ?? '0';
}

/** Reads a whole table with little memory, handing its rows on a batch at a time. */
export async function readTable(
  tx: Knex.Transaction,
  { name, columns }: TableShape,
  take?: TakeRows,
): Promise<TableTotals> {
  const table = { name, columns };
  const checksum = createChecksum();
  let lines: string[] = [];
  let characters = 0;
  async function handOn() {
    checksum.add(lines);
    await take?.(table, lines);
    [lines, characters] = [[], 0];
  }

  for await (const row of await rowsOf(tx, table)) {
    const line = rowToText(row);
    lines.push(line);
    characters += line.length;
    if (characters >= BATCH_CHARACTERS) await handOn();
  }
  if (lines.length > 0) await handOn();
  return { ...table, ...checksum.total(), lastId: await lastIdOf(tx, name) };
}

export async function readTables(tx: Knex.Transaction, tables: TableShape[], take: TakeRows) {
  const totals: TableTotals[] = [];
  for (const table of tables) totals.push(await readTable(tx, table, take));
  return totals;
}
