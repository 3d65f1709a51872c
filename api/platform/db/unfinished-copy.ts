import type { Knex } from 'knex';
import { OperatorError } from '../operator-error.ts';

/** This table is the first thing that `restore` and `move-db` write, and the last that they remove. */
const MARK = 'unfinished_copy';

export const isUnfinished = (db: Knex) => db.schema.hasTable(MARK);

export async function markUnfinished(db: Knex): Promise<void> {
  if (await isUnfinished(db)) return;
  await db.schema.createTable(MARK, (table) => void table.integer('id').primary());
}

export async function markFinished(db: Knex): Promise<void> {
  await db.schema.dropTable(MARK);
}

export async function refuseUnfinished(db: Knex): Promise<void> {
  if (!(await isUnfinished(db))) return;
  throw new OperatorError(
    'This database is not a whole site: `sobat restore` or `sobat move-db` has not finished filling it. If that was cut short, run it again.',
  );
}
