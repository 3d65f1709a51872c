import { DAY } from '#shared/domain/calendar.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import type { Scope, Tx } from '#api/platform/services.ts';
import type { Staff } from '#api/features/access/models.ts';
import { ExportRow } from './model.ts';
import type { Cell } from './sheet.ts';

/** Each report of progress is a write to the disk. */
const ROWS_PER_REPORT = 1000;

export async function openProgress({ db, now }: Tx, staff: Staff, total: number) {
  await ExportRow.query(db)
    .delete()
    .where('createdAt', '<', now() - DAY);
  return ExportRow.query(db).insert({
    publicId: newPublicId(),
    staffId: staff.id,
    total,
    written: 0,
    createdAt: now(),
  });
}

/** The same batches, counted as they are read. */
export function reportingProgress(
  scope: Scope,
  progress: ExportRow,
  source: AsyncIterable<Cell[][]>,
) {
  let written = 0;

  async function* batches() {
    for await (const rows of source) {
      yield rows;
      written += rows.length;
      if (written - progress.written >= ROWS_PER_REPORT)
        await progress.$query(scope.db).patch({ written });
    }
  }

  async function finish(bytes: number) {
    await progress
      .$query(scope.db)
      .patch({ written, total: written, bytes, finishedAt: scope.now() });
  }

  return { exportId: progress.publicId, batches: batches(), finish };
}

/** These may hold someone's name or number, and the log outlives them. */
const SEARCHES = new Set(['fullName', 'search']);

/** "xlsx, city=Pune, status=PENDING", for the audit log. */
export function describeExport(format: string, filters: object): string {
  const applied = Object.entries(filters).filter(([, value]) => value != null);
  const described = applied.map(
    ([name, value]) => `${name}=${SEARCHES.has(name) ? '…' : String(value)}`,
  );
  return [format, ...described.sort()].join(', ');
}
