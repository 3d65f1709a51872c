import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import type { ExportColumn } from '#shared/profile/export-columns.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { ApiError } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import type { Texts } from '#api/platform/texts.ts';
import type { Staff } from '#api/features/access/models.ts';
import { exportColumns } from './columns.ts';
import { describeExport, openExport } from './progress.ts';
import { listedIds, memberBatches } from './queries.ts';

interface ExportRequest {
  query: ListQuery;
  format: string;
  columns: ExportColumn[];
}

export async function startExport(scope: Scope, staff: Staff, request: ExportRequest, t: Texts) {
  const { query, format, columns } = request;
  const mayHoldApproved = !query.status || query.status === 'ACTIVE';
  if (mayHoldApproved && staff.role !== 'owner') throw new ApiError('EXPORT_NEEDS_OWNER');

  const known = exportColumns(t, scope.now());
  const ids = await listedIds(scope, query);
  const { sort: _sort, order: _order, ...filters } = query;
  return openExport(scope, staff, {
    action: 'membersExported',
    detail: { subject: describeExport(format, filters), count: ids.length, fields: columns },
    name: t('member-columns:sheetName'),
    columns: columns.map((id) => ({ ...known[id], heading: fieldLabel(t, id, 'column') })),
    source: memberBatches(scope, ids, query),
  });
}
