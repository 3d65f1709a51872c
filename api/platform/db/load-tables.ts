import type { Database } from 'better-sqlite3';
import type { Knex } from 'knex';
import type { Connection } from 'mysql2';
import { errorCode, OperatorError } from '../operator-error.ts';
import { isMysql } from './dialect.ts';
import { readTable, type TableTotals, type TakeRows } from './read-table.ts';
import { rowFromText } from './row-text.ts';
import type { TableShape } from './schema.ts';

/** Hands over every row of every table, then says what they should add up to. */
type RowSource = (take: TakeRows) => Promise<TableTotals[]>;

async function loadSqlite(connection: Database, tables: TableShape[], source: RowSource) {
  // Into empty tables a rollback journal has little to keep. The log would hold everything twice.
  connection.exec('pragma journal_mode = delete; pragma foreign_keys = off; begin exclusive');
  try {
    for (const { name } of tables) connection.exec(`delete from "${name}"`);
    const totals = await source(({ name, columns }, lines) => {
      const names = columns.map((column) => `"${column}"`).join();
      const places = columns.map(() => '?').join();
      const insert = connection.prepare(`insert into "${name}" (${names}) values (${places})`);
      for (const line of lines) insert.run(rowFromText(line));
    });
    for (const { name, lastId } of totals) {
      if (lastId === '0') continue;
      connection.prepare('delete from sqlite_sequence where name = ?').run(name);
      connection.prepare('insert into sqlite_sequence values (?, ?)').run(name, BigInt(lastId));
    }
    connection.exec('commit');
    return totals;
  } finally {
    if (connection.inTransaction) connection.exec('rollback');
    connection.exec('pragma foreign_keys = on; pragma journal_mode = wal');
  }
}

/** SQLite ignores a column's length and range. MySQL's own words may quote someone's details. */
function explainMisfit(error: unknown, { name, columns }: TableShape, lines: string[]): unknown {
  const [, column, at] = /column '(\w+)' at row (\d+)$/.exec(String(error)) ?? [];
  const line = lines[Number(at) - 1];
  if (!line) return error;
  const idAt = columns.findIndex((each) => /^id$|Id$/.test(each));
  const row =
    idAt < 0 ? 'a row' : `the row with ${columns[idAt]} ${String(rowFromText(line)[idAt])}`;
  return new OperatorError(
    `${name}.${column} in ${row} does not fit MySQL's column (${errorCode(error)}). Correct it in SQLite.`,
  );
}

async function loadMysql(connection: Connection, tables: TableShape[], source: RowSource) {
  const mysql = connection.promise();
  await mysql.query(
    "set session foreign_key_checks = 0, sql_mode = 'STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO'",
  );
  for (const { name } of tables) await mysql.query('delete from ??', [name]);
  const totals = await source(async (table, lines) => {
    const values = [table.name, table.columns, lines.map(rowFromText)];
    await mysql.query('insert into ?? (??) values ?', values).catch((error: unknown) => {
      throw explainMisfit(error, table, lines);
    });
  });
  for (const { name, rows, lastId } of totals) {
    const nextId = BigInt(lastId) + 1n;
    if (nextId > 1n) await mysql.query(`alter table ?? auto_increment = ${nextId}`, [name]);
    if (rows > 0) await mysql.query('analyze table ??', [name]);
  }
  await mysql.query('set session foreign_key_checks = 1, sql_mode = default');
  return totals;
}

async function compare(tx: Knex.Transaction, expected: TableTotals) {
  const { name, rows, checksum, lastId } = await readTable(tx, expected);
  const differs = (how: string) => new OperatorError(`The copy of ${name} differs: ${how}.`);
  if (rows !== expected.rows) throw differs(`it has ${rows} rows, not ${expected.rows}`);
  if (checksum !== expected.checksum) throw differs('a value changed as it was stored');
  if (BigInt(lastId) < BigInt(expected.lastId)) throw differs('it would give out an id again');
}

/**
 * Puts the source's rows and id counters in the place of whatever the migrations left in the
 * tables. Then it reads everything back, and compares. After a failure, close `db`.
 */
export async function loadTables(db: Knex, tables: TableShape[], source: RowSource) {
  const client = db.client as Knex.Client;
  const connection: unknown = await client.acquireConnection();
  const loading = isMysql(db)
    ? loadMysql(connection as Connection, tables, source)
    : loadSqlite(connection as Database, tables, source);
  const totals = await loading.finally(() => void client.releaseConnection(connection));
  await db.transaction(async (tx) => {
    for (const table of totals) await compare(tx, table);
  });
  return totals;
}

/** The table's next row gets an id above `lastId`, which must not be below any that it has given. */
export async function raiseLastId(db: Knex, table: string, lastId: number): Promise<void> {
  if (isMysql(db)) {
    await db.raw(`alter table ?? auto_increment = ${lastId + 1}`, [table]);
    return;
  }
  await db('sqlite_sequence').where({ name: table }).delete();
  await db.raw('insert into sqlite_sequence values (?, cast(? as integer))', [table, lastId]);
}
