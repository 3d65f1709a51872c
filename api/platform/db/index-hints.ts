import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

// For `from`, where the caller knows the data better than either engine's planner does.

export const byIndex = (db: Knex, table: string, index: string): Knex.Raw =>
  db.raw(isMysql(db) ? '?? force index (??)' : '?? indexed by ??', [table, index]);

/** Keeps SQLite, which has no statistics, from starting at this column's index. MySQL ignores it. */
export const withoutIndex = (db: Knex, column: string): Knex.Raw => db.raw('+??', [column]);

/**
 * `byIndex` for fixed SQL, after a table's name. MySQL reads the whole of a table that its statistics
 * say is small, and they can be far out of date. SQLite takes this for a comment.
 */
export const byKey = (index = 'primary') => `/*! force index (${index}) */`;
