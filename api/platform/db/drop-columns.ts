import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

interface IndexedColumn {
  indexName: string;
  columnName: string;
}

async function indexedColumns(db: Knex, table: string): Promise<IndexedColumn[]> {
  if (!isMysql(db)) {
    return db.raw<IndexedColumn[]>(
      `select list.name as indexName, info.name as columnName
      from pragma_index_list(?) as list, pragma_index_info(list.name) as info`,
      [table],
    );
  }
  return db('information_schema.statistics')
    .whereRaw('table_schema = database() and table_name = ?', [table])
    .select({ indexName: 'index_name', columnName: 'column_name' });
}

/**
 * Drops those of the columns that are there, with every index that has one, and the named `indexes`.
 * Knex's own way rebuilds the table on SQLite, which deletes every row that refers to it.
 */
export async function dropColumns(
  db: Knex,
  table: string,
  columns: string[],
  indexes: string[] = [],
) {
  const present = await db(table).columnInfo();
  const going = columns.filter((column) => column in present);
  const names = (await indexedColumns(db, table))
    .filter(
      ({ indexName, columnName }) => indexes.includes(indexName) || going.includes(columnName),
    )
    .map(({ indexName }) => indexName);
  const dropIndexes = [...new Set(names)].map((name) => db.raw('drop index ??', [name]));
  const drops = going.map((column) => db.raw('drop column ??', [column]));

  if (!isMysql(db)) {
    for (const drop of dropIndexes) await drop;
    for (const drop of drops) await db.raw('alter table ?? ?', [table, drop]);
    return;
  }
  // One statement, so that MySQL copies the table once.
  const changes = [...dropIndexes, ...drops];
  if (changes.length > 0) {
    await db.raw(`alter table ?? ${changes.map(() => '?').join()}`, [table, ...changes]);
  }
}
