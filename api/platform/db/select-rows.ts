import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

/** For SQL that both engines take and that runs so often that building it would be most of its cost. */
export async function selectRows<Row>(db: Knex, sql: string, values: (string | number)[]) {
  const answer: unknown = await db.raw(sql, values);
  return isMysql(db) ? (answer as [Row[]])[0] : (answer as Row[]);
}

export const placesFor = (values: readonly unknown[]) => values.map(() => '?').join();
