import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

type Tables = Record<string, (table: Knex.CreateTableBuilder) => void>;

/**
 * Creates tables in order, comparing text byte for byte on both engines. MySQL cannot roll DDL
 * back, so it first drops what an interrupted run left behind, as long as that is empty.
 */
export async function createTables(db: Knex, tables: Tables): Promise<void> {
  const leftBehind: string[] = [];
  for (const name of Object.keys(tables)) {
    if (!(await db.schema.hasTable(name))) continue;
    const rows: unknown[] = await db(name).limit(1);
    if (rows.length > 0) throw new Error(`The database already has a table "${name}" in use.`);
    leftBehind.unshift(name);
  }
  for (const name of leftBehind) await db.schema.dropTable(name);

  for (const [name, define] of Object.entries(tables)) {
    await db.schema.createTable(name, (table) => {
      if (isMysql(db)) {
        table.charset('utf8mb4');
        table.collate('utf8mb4_0900_bin');
      }
      define(table);
    });
  }
}
