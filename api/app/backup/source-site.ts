import type { Knex } from 'knex';
import { describeDatabase, type Location } from '#api/platform/db/connect.ts';
import { migrationLevel, onlyThese, type Migrations } from '#api/platform/db/migrate.ts';
import { isSqliteFileMissing, withReadOnly } from '#api/platform/db/read-only.ts';
import { schemaDifferences, tablesMadeBy, type TableShape } from '#api/platform/db/schema.ts';
import { OperatorError } from '#api/platform/operator-error.ts';

export interface SourceSite {
  db: Knex;
  /** The migrations that have run, which may be fewer than this version has. */
  applied: string[];
  tables: TableShape[];
  /** Tables and columns that no migration made, and so no copy could hold. */
  leftOut: string[];
}

/** Opens a site to be copied. It is neither migrated nor written to. */
export async function withSourceSite<T>(
  location: Location,
  migrations: Migrations,
  work: (site: SourceSite) => Promise<T>,
): Promise<T> {
  const place = describeDatabase(location);
  const noSite = new OperatorError(
    `There is no site at ${place}. Run this in the site's folder, or check its settings.`,
  );
  if (isSqliteFileMissing(location)) throw noSite;
  return withReadOnly(location, async (db) => {
    const applied = await migrationLevel(db, migrations);
    if (applied.length === 0) throw noSite;
    const tables = await tablesMadeBy(onlyThese(applied, migrations));
    const { lacking, extra } = await schemaDifferences(db, tables);
    if (lacking.length > 0) {
      throw new OperatorError(`The database at ${place} has lost ${lacking.join(', ')}.`);
    }
    return work({ db, applied, tables, leftOut: extra });
  });
}
