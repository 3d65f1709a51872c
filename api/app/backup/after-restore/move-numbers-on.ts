import { profileNumber } from '#shared/domain/input/profile-number.ts';
import { currentPrefixes, ReceiptSeries } from '#api/features/billing/receipts.ts';
import type { Series } from '#api/features/billing/receipts.ts';
import { raiseLastId } from '#api/platform/db/load-tables.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Summary } from '../format.ts';
import type { ReplacedSite } from './replaced-site.ts';

/** Room for a large import. */
const LEAST_GAP = 100_000;
/** Profile and receipt numbers have eight digits at most. */
const MOST_GAP = 10_000_000;

/**
 * More numbers than a lost database can have given out. It grows by one a second, so that a second
 * restore of the same backup also passes the numbers that were given out after the first.
 */
export const gapAfter = (takenAt: number, now: number) =>
  Math.min(LEAST_GAP + Math.max(0, Math.ceil((now - takenAt) / 1000)), MOST_GAP);

/** Goes on from the higher of the backup's and the replaced database's counters, plus `gap`. */
export async function moveNumbersOn(
  scope: Scope,
  backup: Summary,
  replaced: ReplacedSite | null,
  gap: number,
) {
  const issued = new Map<string, number>();
  function note(rows: Series[]) {
    for (const row of rows)
      issued.set(row.prefix, Math.max(row.issued, issued.get(row.prefix) ?? 0));
  }
  note(await ReceiptSeries.query(scope.db));
  for await (const rows of replaced?.rows<Series>('receipt_series') ?? []) note(rows);
  for (const prefix of gap > 0 ? currentPrefixes(scope.now()) : []) {
    issued.set(prefix, (issued.get(prefix) ?? 0) + gap);
  }
  for (const [prefix, count] of issued) {
    await ReceiptSeries.query(scope.db)
      .insert({ prefix, issued: count })
      .onConflict('prefix')
      .merge();
  }

  const inBackup = Number(backup.tables.find(({ name }) => name === 'members')?.lastId ?? 0);
  const lastId = Math.max(inBackup, replaced?.lastMemberId ?? 0) + gap;
  await raiseLastId(scope.db, 'members', lastId);
  return { gap, nextProfileNumber: profileNumber(lastId + 1) };
}
