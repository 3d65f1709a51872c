import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

// For `from`, where the caller knows the data better than either engine's planner does.

export const byIndex = (db: Knex, table: string, index: string): Knex.Raw =>
  db.raw(isMysql(db) ? '?? force index (??)' : '?? indexed by ??', [table, index]);

/** On SQLite the key must be one integer column. */
export const byPrimaryKey = (db: Knex, table: string): Knex.Raw =>
  db.raw(isMysql(db) ? '?? force index (primary)' : '?? not indexed', [table]);

/** Reads `first`, and looks its rows up in `second`, both by primary key. The caller adds the condition. */
export const joinedInOrder = (db: Knex, first: string, second: string): Knex.Raw =>
  db.raw(
    isMysql(db)
      ? '?? force index (primary) straight_join ?? force index (primary)'
      : '?? cross join ?? not indexed',
    [first, second],
  );

/** Keeps SQLite, which has no statistics, from starting at this column's index. MySQL ignores it. */
export const withoutIndex = (db: Knex, column: string): Knex.Raw => db.raw('+??', [column]);
