import type { Knex } from 'knex';
import { tableNames } from './schema.ts';

/** The tables in which any text begins in one of these ways. It reads the whole database. */
export async function tablesWithTextStarting(db: Knex, starts: string[]): Promise<string[]> {
  const tables: string[] = [];
  for (const table of await tableNames(db)) {
    const columns = Object.entries(await db(table).columnInfo());
    const texts = columns.filter(([, { type }]) => /char|text/i.test(type));
    if (texts.length === 0 || starts.length === 0) continue;
    const query = db(table).limit(1);
    for (const [column] of texts) {
      for (const start of starts) query.orWhereRaw('instr(??, ?) = 1', [column, start]);
    }
    if (((await query) as unknown[]).length > 0) tables.push(table);
  }
  return tables;
}
