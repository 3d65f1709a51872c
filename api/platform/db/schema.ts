import createKnex, { type Knex } from 'knex';
import { isMysql } from './dialect.ts';
import { migrate, MIGRATION_TABLES, type Migrations } from './migrate.ts';

export interface TableShape {
  name: string;
  columns: string[];
}

export async function tableNames(db: Knex): Promise<string[]> {
  const names = (await (isMysql(db)
    ? db('information_schema.tables')
        .whereRaw("table_schema = database() and table_type = 'BASE TABLE'")
        .pluck('TABLE_NAME')
    : db('sqlite_master').where({ type: 'table' }).pluck('name'))) as string[];
  return names.filter((name) => !name.startsWith('sqlite_')).sort();
}

async function shapesIn(db: Knex): Promise<TableShape[]> {
  const shapes: TableShape[] = [];
  for (const name of await tableNames(db)) {
    if (MIGRATION_TABLES.includes(name)) continue;
    shapes.push({ name, columns: Object.keys(await db(name).columnInfo()) });
  }
  return shapes;
}

/** The tables that these migrations make, found by running them on a database in memory. */
export async function tablesMadeBy(migrations: Migrations): Promise<TableShape[]> {
  const connection = { filename: ':memory:' };
  const db = createKnex({ client: 'better-sqlite3', connection, useNullAsDefault: true });
  try {
    await migrate(db, migrations);
    return await shapesIn(db);
  } finally {
    await db.destroy();
  }
}

/** The tables of `shapes`, and the columns as `table.column`, that `others` does not have. */
export const namesNotIn = (shapes: TableShape[], others: TableShape[]) =>
  shapes.flatMap(({ name, columns }) => {
    const other = others.find((table) => table.name === name);
    if (!other) return [name];
    return columns.filter((each) => !other.columns.includes(each)).map((each) => `${name}.${each}`);
  });

export async function schemaDifferences(db: Knex, expected: TableShape[]) {
  const found = await shapesIn(db);
  return { lacking: namesNotIn(expected, found), extra: namesNotIn(found, expected) };
}
