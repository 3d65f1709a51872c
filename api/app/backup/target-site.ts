import type { Knex } from 'knex';
import { describeDatabase, type Location } from '#api/platform/db/connect.ts';
import { appliedMigrations, firstUnknown, type Migrations } from '#api/platform/db/migrate.ts';
import { isDamage, isSqliteFileMissing, withReadOnly } from '#api/platform/db/read-only.ts';
import { tableNames } from '#api/platform/db/schema.ts';
import { isUnfinished } from '#api/platform/db/unfinished-copy.ts';
import { messageOf, OperatorError } from '#api/platform/operator-error.ts';

export type Contents = 'nothing' | 'an unfinished copy' | 'a site' | 'a damaged database';

/** Without any of these a database has only been migrated, and nothing in it would be missed. */
const SIGNS_OF_LIFE = ['staff', 'members', 'sealed_members', 'payments', 'complaints'];

async function contentsOf(db: Knex, place: string, migrations: Migrations): Promise<Contents> {
  const tables = await tableNames(db);
  if (tables.length === 0) return 'nothing';
  const isCopy = await isUnfinished(db);
  const isSobats = tables.includes('migrations_lock');
  const applied = isSobats ? await appliedMigrations(db) : [];
  if (!(isCopy || isSobats) || firstUnknown(applied.slice(0, 1), migrations)) {
    throw new OperatorError(
      `The database at ${place} holds tables that are not Sobat's. Use an empty one.`,
    );
  }
  const newer = firstUnknown(applied, migrations);
  if (newer) {
    throw new OperatorError(
      `A newer Sobat wrote the database at ${place} (${newer}). Upgrade this one, or use an empty database.`,
    );
  }
  if (isCopy) return 'an unfinished copy';
  for (const table of SIGNS_OF_LIFE) {
    if (tables.includes(table) && (await db(table).first())) return 'a site';
  }
  return 'nothing';
}

/** What a copy would replace. Refuses a database that no flag may overwrite. */
export async function examineTarget(location: Location, migrations: Migrations): Promise<Contents> {
  if (isSqliteFileMissing(location)) return 'nothing';
  const place = describeDatabase(location);
  try {
    return await withReadOnly(location, (db) => contentsOf(db, place, migrations));
  } catch (error) {
    if (isDamage(error)) return 'a damaged database';
    throw error;
  }
}

/** For a failure that leaves the target marked as unfinished. */
export function stoppedPartWay(error: unknown): never {
  throw new OperatorError(
    `Stopped part way, and no server will use the copy until this has been run again. The cause: ${messageOf(error)}`,
  );
}
