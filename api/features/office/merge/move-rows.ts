import { isDuplicate } from '#api/platform/db/dialect.ts';
import type { AnyTable, Merge } from '#api/platform/db/table.ts';
import type { Tx } from '#api/platform/services.ts';

type Row = Record<string, never>;

/** A value is sealed for its row, so other ids need a new seal. */
function resealed({ vault }: Tx, { rules }: AnyTable, row: Row, moved: Row) {
  return Object.entries(rules.sealed ?? {}).flatMap(([column, purposeOf]) => {
    const sealed = row[column];
    if (!sealed || !purposeOf) return [];
    return [
      [column, vault.sealText(vault.openText(sealed, purposeOf(row)), purposeOf(moved))] as const,
    ];
  });
}

async function moveRowsOf(tx: Tx, table: AnyTable, { keptId, goneId }: Merge) {
  const { key, movedByMerge: columns = [] } = table.rules;
  if (columns.length === 0) return;
  const query = table.knexTable(tx.db);
  for (const column of columns) void query.orWhere(column, goneId);

  for (const row of (await query) as Row[]) {
    if (columns.some((column) => row[column] === keptId)) continue;
    const ids = Object.fromEntries(
      columns.filter((column) => row[column] === goneId).map((column) => [column, keptId]),
    );
    const sealed = Object.fromEntries(resealed(tx, table, row, { ...row, ...ids } as Row));
    await table
      .knexTable(tx.db)
      .where(Object.fromEntries(key.map((column) => [column, row[column]])))
      .update({ ...ids, ...sealed })
      .catch((error: unknown) => {
        if (!isDuplicate(error)) throw error;
      });
  }
}

/** Does what each table's declaration says of a merge. */
export async function moveRows(tx: Tx, merge: Merge): Promise<void> {
  for (const { rules } of tx.tables) await rules.onMerge?.(tx, merge);
  for (const table of tx.tables) await moveRowsOf(tx, table, merge);
}
