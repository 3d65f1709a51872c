import type { Knex } from 'knex';
import type { Model, StaticHookArguments } from 'objection';
import type { AnyTable } from '#api/platform/db/table.ts';
import { COLUMNS, countedLines, readsAnyOf, seriesOver } from './series.ts';

type Write = StaticHookArguments<Model>;

/** Objection keeps values that are SQL, as from `raw` or `increment`, in a hidden property. */
const columnsOf = (patch: Model & { $$queryProps?: object }) =>
  [patch, patch.$$queryProps ?? {}].flatMap(Object.keys);

/**
 * Makes every insert, patch and delete of a model update the tallies, in the same transaction. It
 * only appends to `tally_changes`, so writers never wait for each other's tallies. After writing
 * past the model (`insertMany`, `knexTable`), call `recountTallies`.
 */
export function keepTallies(table: AnyTable): void {
  const series = seriesOver(table.tableName);
  const key = table.rules.key.join();

  async function append(db: Knex, rows: Model[], sign: 1 | -1) {
    if (rows.length === 0) return;
    const ids = rows.map((row) => row.$id() as number);
    const lines = series.map((name) => countedLines(db, name, sign).whereIn(key, ids));
    await db.into(db.raw('tally_changes (??)', [COLUMNS])).insert(db.unionAll(lines));
  }

  function requireTransaction({ transaction }: Write) {
    if (!transaction.isTransaction) throw new Error(`Write ${table.tableName} in a transaction.`);
  }

  /** Locks the rows that are about to change, so that they stay as they were subtracted. */
  async function subtract(write: Write): Promise<Model[]> {
    requireTransaction(write);
    const rows = await write.asFindQuery().select(key).forUpdate();
    await append(write.transaction, rows, -1);
    return rows;
  }

  Object.assign(table, {
    beforeInsert: requireTransaction,
    afterInsert: (write: Write) => append(write.transaction, write.inputItems, 1),
    async beforeUpdate(write: Write) {
      const isCounted = readsAnyOf(series, write.inputItems.flatMap(columnsOf));
      write.context.subtracted = isCounted ? await subtract(write) : [];
    },
    afterUpdate: (write: Write) =>
      append(write.transaction, write.context.subtracted as Model[], 1),
    beforeDelete: subtract,
  });
}
