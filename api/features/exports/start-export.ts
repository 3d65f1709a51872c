import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import { DAY } from '#shared/domain/calendar.ts';
import type { ExportColumn } from '#shared/domain/export-columns.ts';
import { newPublicId } from '#api/platform/crypto/tokens.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Texts } from '#api/platform/texts.ts';
import type { Staff } from '../access/models.ts';
import { recordEvent } from '../audit/record.ts';
import { exportColumns } from './columns.ts';
import { ExportRow } from './model.ts';
import { listedIds, memberBatches, type ExportedMember } from './queries.ts';
import type { Sheet } from './sheet.ts';

/** Each report of progress is a write to the disk. */
const ROWS_PER_REPORT = 1000;

interface ExportRequest {
  query: ListQuery;
  format: string;
  columns: ExportColumn[];
}

/** "xlsx, status=PENDING, city=Pune". */
function describe({
  query: { sort: _sort, order: _order, ...filters },
  format,
}: ExportRequest): string {
  const applied = Object.entries(filters).filter(([, value]) => value != null);
  return [format, ...applied.map(([name, value]) => `${name}=${value}`).sort()].join(', ');
}

/** Records the export, then answers a sheet whose rows are yet to be fetched. */
export async function startExport(scope: Scope, staff: Staff, request: ExportRequest, t: Texts) {
  const { query } = request;
  const mayHoldApproved = !query.status || query.status === 'ACTIVE';
  if (mayHoldApproved && staff.role !== 'owner') throw new ApiError('EXPORT_NEEDS_OWNER');

  const now = scope.now();
  const ids = await listedIds(scope, query);
  const total = ids.length;
  const progress = await transact(scope, async (tx) => {
    const detail = { subject: describe(request), count: total, fields: request.columns };
    await recordEvent(tx, staff, 'membersExported', null, detail);
    return ExportRow.query(tx.db).insert({
      publicId: newPublicId(),
      staffId: staff.id,
      total,
      written: 0,
      createdAt: now,
    });
  });
  await ExportRow.query(scope.db)
    .delete()
    .where('createdAt', '<', now - DAY);

  const known = exportColumns(t, now);
  const columns = request.columns.map((id) => ({
    ...known[id],
    heading: t(`member-columns:heading.${id}`),
  }));

  // Someone approved during the download must not slip into support's file.
  const stillListed = ({ status }: ExportedMember) =>
    !query.status || query.status === (status ?? 'INCOMPLETE');

  let written = 0;

  async function* batches() {
    for await (const batch of memberBatches(scope, ids)) {
      const members = batch.filter(stillListed);
      yield members.map((member) => columns.map(({ read }) => read(member)));
      written += members.length;
      if (written - progress.written >= ROWS_PER_REPORT)
        await progress.$query(scope.db).patch({ written });
    }
  }

  async function finish(bytes: number) {
    await progress
      .$query(scope.db)
      .patch({ written, total: written, bytes, finishedAt: scope.now() });
  }

  const sheet: Sheet = { name: t('member-columns:sheetName'), columns, batches: batches() };
  return { exportId: progress.publicId, sheet, finish };
}
