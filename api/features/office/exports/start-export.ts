import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import type { ExportColumn } from '#shared/profile/export-columns.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { transact } from '#api/platform/db/transact.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Texts } from '#api/platform/texts.ts';
import type { Staff } from '#api/features/access/models.ts';
import { recordEvent } from '#api/features/audit/record.ts';
import { exportColumns } from './columns.ts';
import { describeExport, openProgress, reportingProgress } from './progress.ts';
import { listedIds, memberBatches, type ExportedMember } from './queries.ts';
import type { Sheet } from './sheet.ts';

interface ExportRequest {
  query: ListQuery;
  format: string;
  columns: ExportColumn[];
}

/** Records the export, then returns a sheet whose rows are yet to be fetched. */
export async function startExport(scope: Scope, staff: Staff, request: ExportRequest, t: Texts) {
  const { query } = request;
  const mayHoldApproved = !query.status || query.status === 'ACTIVE';
  if (mayHoldApproved && staff.role !== 'owner') throw new ApiError('EXPORT_NEEDS_OWNER');

  const now = scope.now();
  const ids = await listedIds(scope, query);
  const total = ids.length;
  const progress = await transact(scope, async (tx) => {
    const { sort: _sort, order: _order, ...filters } = query;
    const subject = describeExport(request.format, filters);
    const detail = { subject, count: total, fields: request.columns };
    await recordEvent(tx, staff, 'membersExported', null, detail);
    return openProgress(tx, staff, total);
  });

  const known = exportColumns(t, now);
  const columns = request.columns.map((id) => ({
    ...known[id],
    heading: fieldLabel(t, id, 'column'),
  }));

  // Someone approved during the download must not slip into support's file.
  const stillListed = ({ status }: ExportedMember) =>
    !query.status || query.status === (status ?? 'INCOMPLETE');

  async function* rows() {
    for await (const batch of memberBatches(scope, ids)) {
      yield batch.filter(stillListed).map((member) => columns.map(({ read }) => read(member)));
    }
  }

  const { batches, ...download } = reportingProgress(scope, progress, rows());
  const sheet: Sheet = { name: t('member-columns:sheetName'), columns, batches };
  return { ...download, sheet };
}
