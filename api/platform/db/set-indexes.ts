import type { Knex } from 'knex';
import { isMysql } from './dialect.ts';

type Indexes = Record<string, string[]>;

/** Creates indexes, replacing any of the same name. MySQL does all or nothing, in one statement. */
export async function setIndexes(db: Knex, table: string, indexes: Indexes): Promise<void> {
  if (!isMysql(db)) {
    for (const [name, columns] of Object.entries(indexes)) {
      await db.raw('drop index if exists ??', [name]);
      await db.raw('create index ?? on ?? (??)', [name, table, columns]);
    }
    return;
  }
  const [present = []] = await db.raw<[{ Key_name: string }[]]>('show index from ??', [table]);
  const changes = Object.entries(indexes).flatMap(([name, columns]) => [
    ...(present.some(({ Key_name }) => Key_name === name) ? [db.raw('drop index ??', [name])] : []),
    db.raw('add index ?? (??)', [name, columns]),
  ]);
  await db.raw(`alter table ?? ${changes.map(() => '?').join(', ')}`, [table, ...changes]);
}
