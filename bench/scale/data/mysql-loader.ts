// LOAD DATA into tables without their secondary indexes, which are then built by sorting.
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { createConnection, type Connection, type ResultSetHeader } from 'mysql2/promise';
import { mysqlOptions } from '#api/platform/db/mysql-options.ts';
import type { Loader } from './loader.ts';
import { PLAIN_TABLE } from './plain-table.ts';
import { TABLES } from './rows.ts';

/** Nothing is escaped, because no invented text holds a tab or a line break. */
function field(value: unknown): string | number {
  if (value === null || value === undefined) return 'NULL';
  if (typeof value === 'number') return value;
  return typeof value === 'string' ? value : JSON.stringify(value);
}

async function rowsOf<Row>(connection: Connection, sql: string, table: string) {
  return (await connection.query(sql, [table]))[0] as Row[];
}

/** Answers the statement that puts them back. An index that a foreign key needs has to stay. */
async function dropIndexes(connection: Connection, table: string): Promise<string | null> {
  const [shown] = await rowsOf<Record<string, string>>(connection, 'show create table ??', table);
  const definition = shown?.['Create Table'] ?? '';
  const indexes = [...definition.matchAll(/^ +(?:UNIQUE )?KEY (`\w+`) \((`\w+`).*\)/gm)].filter(
    ([, , first]) => !definition.includes(`FOREIGN KEY (${first})`),
  );
  if (indexes.length === 0) return null;
  const alter = (changes: string[]) => `alter table ${table} ${changes.join()}`;
  await connection.query(alter(indexes.map(([, name]) => `drop index ${name}`)));
  return alter(indexes.map(([index]) => `add ${index}`));
}

async function openTable(uri: string, table: string) {
  const connection = await createConnection(mysqlOptions(uri));
  await connection.query(`set sql_log_bin = 0, foreign_key_checks = 0, net_read_timeout = 3600,
    innodb_ddl_buffer_size = ${2 ** 27}`);
  const addIndexes = await dropIndexes(connection, table);
  const known = await rowsOf<{ Field: string }>(connection, 'show columns from ??', table);
  const stream = new PassThrough({ highWaterMark: 2 ** 22 });
  let columns: string[] | undefined;
  let loading: Promise<unknown> | undefined;
  let text = '';

  async function load() {
    const [{ warningStatus, info }] = await connection.query<ResultSetHeader>({
      // Only with an enclosing character does MySQL read the word NULL as null.
      sql: `load data local infile 'rows' into table ?? character set utf8mb4
        fields enclosed by '\x01' escaped by '' (??)`,
      values: [table, columns],
      infileStreamFactory: () => stream,
    });
    // LOCAL turns every bad row into a warning.
    if (warningStatus > 0) throw new Error(`Loading ${table} lost or changed rows. ${info}`);
  }

  return {
    add(row: object) {
      columns ??= known.map(({ Field }) => Field).filter((column) => column in row);
      let separator = '';
      for (const column of columns) {
        text += separator + field((row as Record<string, unknown>)[column]);
        separator = '\t';
      }
      text += '\n';
    },
    async flush() {
      if (text === '') return;
      loading ??= load();
      const hasRoom = stream.write(text);
      text = '';
      if (!hasRoom) await Promise.race([once(stream, 'drain'), loading]);
    },
    async end() {
      stream.end();
      await loading;
    },
    async index() {
      if (addIndexes) await connection.query(addIndexes);
      await connection.query('analyze table ??', [table]);
      await connection.end();
    },
  };
}

export async function openMysqlLoader(siteUrl: string, plainUrl: string): Promise<Loader> {
  const tables = new Map<string, Awaited<ReturnType<typeof openTable>>>();
  for (const table of TABLES) {
    tables.set(table, await openTable(table === PLAIN_TABLE ? plainUrl : siteUrl, table));
  }
  const all = [...tables.values()];

  return {
    add: (table, row) => tables.get(table)?.add(row),
    async flush() {
      await Promise.all(all.map((table) => table.flush()));
      // Lets the sockets send, so that the server loads while the next rows are invented.
      await new Promise(setImmediate);
    },
    async finish() {
      await Promise.all(all.map((table) => table.end()));
      for (const table of all) await table.index();
    },
  };
}
