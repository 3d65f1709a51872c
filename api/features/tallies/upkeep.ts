import type { Knex } from 'knex';
import { MINUTE } from '#shared/domain/calendar.ts';
import { insertAdding } from '#api/platform/db/insert-adding.ts';
import { insertMany } from '#api/platform/db/insert-many.ts';
import { writeStored } from '#api/platform/db/stored-settings.ts';
import type { AnyTable } from '#api/platform/db/table.ts';
import { transact } from '#api/platform/db/transact.ts';
import { defineBatchedRoutine } from '#api/platform/jobs/batched-routine.ts';
import type { Tx } from '#api/platform/services.ts';
import { Tally, TallyChange } from './models.ts';
import { countedLines, KEYS, SERIES_NAMES, type SeriesName } from './series.ts';

const BATCH = 2000;

const summed = (lines: Knex.QueryBuilder): Knex.QueryBuilder =>
  lines.select(KEYS).sum({ count: 'count' }).sum({ amount: 'amount' }).groupBy(KEYS);

/** Moves a batch of changes into `tallies`, which alters no sum. Returns whether more are left. */
async function fold({ db }: Pick<Tx, 'db'>): Promise<boolean> {
  const changes = () => TallyChange.knexTable(db);
  const ids = await changes().orderBy('id').limit(BATCH).forUpdate().pluck('id');
  if (ids.length === 0) return false;
  const columns = { keys: KEYS, figures: ['count', 'amount'] };
  await insertAdding(db, Tally.tableName, columns, summed(changes().whereIn('id', ids)));
  await changes().whereIn('id', ids).delete();
  if (ids.length === BATCH) return true;
  await Tally.query(db).where({ count: 0, amount: 0 }).delete();
  return false;
}

export const foldTallies = defineBatchedRoutine('tallies.fold', MINUTE, (app) =>
  transact(app, fold),
);

/** A fresh count minus the stored series. One statement, so that both are of the same moment. */
async function shortfallOf({ db }: Pick<Tx, 'db'>, series: SeriesName): Promise<object[]> {
  const negated = (table: AnyTable) =>
    table
      .knexTable(db)
      .select(...KEYS, db.raw('-count, -amount'))
      .where({ series });
  const lines = [countedLines(db, series, 1), negated(Tally), negated(TallyChange)];
  const differences = summed(db.from(db.unionAll(lines).as('sides'))).as('differences');
  return (await db.from(differences).whereNot({ count: 0 }).orWhereNot({ amount: 0 })) as object[];
}

/**
 * Counts everything again, after rows were written in bulk or by hand. The site may be serving
 * meanwhile. Returns how many lines were wrong.
 */
export async function recountTallies(tx: Pick<Tx, 'db' | 'now'>): Promise<number> {
  // The row stays locked, so two recounts cannot both make the same correction.
  await writeStored(tx.db, 'recountedAt', String(tx.now()));
  let wrong = 0;
  for (const series of SERIES_NAMES) {
    const corrections = await shortfallOf(tx, series);
    await insertMany(tx.db, TallyChange.tableName, corrections);
    wrong += corrections.length;
  }
  while (await fold(tx));
  return wrong;
}
