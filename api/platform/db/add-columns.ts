import type { Knex } from 'knex';

type Columns = Record<string, (table: Knex.AlterTableBuilder, name: string) => void>;

/**
 * Adds those of the columns that are missing, so that a migration cut short on MySQL can run
 * again. None may be a foreign key: SQLite would rebuild the table for it.
 */
export async function addColumns(db: Knex, tableName: string, columns: Columns): Promise<void> {
  const present = await db(tableName).columnInfo();
  const missing = Object.entries(columns).filter(([name]) => !(name in present));
  if (missing.length === 0) return;
  await db.schema.alterTable(tableName, (table) => {
    for (const [name, define] of missing) define(table, name);
  });
}
