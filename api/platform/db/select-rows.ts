import type { Database, Statement } from 'better-sqlite3';
import type { Knex } from 'knex';
import type { Connection } from 'mysql2';
import { oncePer } from '../once-per.ts';
import { isMysql } from './dialect.ts';

type Values = (string | number)[];

const preparedOn = oncePer((_connection: Database) => new Map<string, Statement>());

function runOnSqlite(connection: Database, sql: string, values: Values) {
  const prepared = preparedOn(connection);
  const statement = prepared.get(sql) ?? connection.prepare(sql);
  prepared.set(sql, statement);
  return statement.all(values);
}

const runOnMysql = (connection: Connection, sql: string, values: Values) =>
  new Promise((resolve, reject) => {
    connection.execute(sql, values, (error, rows) => (error ? reject(error) : resolve(rows)));
  });

/**
 * For a query that runs so often that building and parsing it would be most of its cost. Each
 * connection keeps it prepared, so `sql` must be one of a few texts.
 */
export async function selectRows<Row>(db: Knex, sql: string, values: Values): Promise<Row[]> {
  const client = db.client as Knex.Client;
  const connection: unknown = await client.acquireConnection();
  try {
    return (
      isMysql(db)
        ? await runOnMysql(connection as Connection, sql, values)
        : runOnSqlite(connection as Database, sql, values)
    ) as Row[];
  } finally {
    await client.releaseConnection(connection);
  }
}
