import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

/**
 * Inserts what `rows` selects: `keys`, which are the table's primary key, and then `figures`.
 * Where the key is there already, the figures are added to that row's.
 */
export async function insertAdding(
  db: Knex,
  table: string,
  { keys, figures }: { keys: string[]; figures: string[] },
  rows: Knex.QueryBuilder,
): Promise<void> {
  const onConflict = isMysql(db)
    ? db.raw('on duplicate key update')
    : db.raw('on conflict (??) do update set', [keys]);
  const additions = figures.map((figure) =>
    db.raw(':figure: = :table:.:figure: + excluded.:figure:', { table, figure }),
  );
  // SQLite's grammar needs the WHERE, and calls the incoming row `excluded` whatever its alias.
  await db.raw(
    `insert into ?? (??) select * from ? as excluded where true ? ${additions.map(() => '?').join()}`,
    [table, [...keys, ...figures], rows, onConflict, ...additions],
  );
}
