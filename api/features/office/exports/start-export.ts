import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import type { ExportColumn } from '#shared/profile/export-columns.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import type { Language } from '#shared/domain/languages.ts';
import { nameIn } from '#shared/profile/named.ts';
import { isInUse, isOwnKey, ownFieldOf } from '#shared/profile/own-fields.ts';
import { ApiError, invalidField } from '#api/platform/http/api-error.ts';
import type { Scope } from '#api/platform/services.ts';
import { textsIn } from '#api/platform/texts.ts';
import type { Staff } from '#api/features/access/models.ts';
import { sliceOfList } from '#api/features/directory/page.ts';
import { readOwnFields } from '#api/features/members/additions.ts';
import { exportColumns, ownColumn } from './columns.ts';
import { fullColumns } from './full-columns.ts';
import { describeExport, openExport } from './progress.ts';
import { memberBatches } from './queries.ts';

interface ExportRequest {
  query: ListQuery;
  format: string;
  columns: ExportColumn[] | 'full';
}

export async function startExport(
  scope: Scope,
  staff: Staff,
  request: ExportRequest,
  language: Language,
) {
  const { query, format, columns } = request;
  const mayHoldApproved = !query.status || query.status === 'ACTIVE';
  const needsOwner = mayHoldApproved || columns === 'full';
  if (needsOwner && staff.role !== 'owner') throw new ApiError('EXPORT_NEEDS_OWNER');

  const t = textsIn(language);
  const known = exportColumns(t, scope.now());
  const ownFields = await readOwnFields(scope);
  function columnOf(id: ExportColumn) {
    if (!isOwnKey(id)) return { ...known[id], heading: fieldLabel(t, id, 'column') };
    const field = ownFieldOf(ownFields, id);
    if (!field) throw invalidField('columns', 'noSuchField');
    return { ...ownColumn(field, language), heading: nameIn(field, language) };
  }
  const ownKeys = ownFields.filter(isInUse).map(({ key }) => key);
  const headed =
    columns === 'full'
      ? [...fullColumns(t, scope.now()), ...ownKeys.map(columnOf)]
      : columns.map(columnOf);
  // Taken once, so that no one is repeated or skipped when members change during a download.
  const { ids } = await sliceOfList(scope, query);
  const { sort: _sort, order: _order, ...filters } = query;
  return openExport(scope, staff, {
    action: 'membersExported',
    detail: {
      subject: describeExport(format, filters),
      count: ids.length,
      fields: columns === 'full' ? ['everyField'] : columns,
    },
    name: t('member-columns:sheetName'),
    columns: headed,
    source: memberBatches(scope, ids, query),
  });
}
