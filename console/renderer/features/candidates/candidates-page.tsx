import { CircleCheck } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { columnsOf, DataTable } from '#console/renderer/common/data-table.tsx';
import { ListPager, ListResult } from '#console/renderer/common/list-result.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { Page } from '#console/renderer/common/page.tsx';
import { Missing } from '#console/renderer/common/table-cells.tsx';
import { MemberCell } from '#console/renderer/entities/member/member-cell.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { consentCalls } from '#shared/contracts/calls/consents.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { formatMobile } from '#shared/domain/format.ts';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import { usePost } from '#shared/ui/use-call.ts';

const column = columnsOf<MemberRecord>();

export function CandidatesPage() {
  const { t } = useTranslation(['console-rights', 'console-app']);
  const { values, change } = useAddress(consentCalls['/admin/candidatesToAsk'].input);
  const call = usePost('/admin/candidatesToAsk', values, { keepPreviousData: true });
  const { data, isLoading } = call;
  const columns = useColumns();
  const title = t('console-app:page.candidates');
  return (
    <Page title={title} lead={t('toAsk.lead')}>
      <ListResult
        call={call}
        isEmpty={!isLoading && data?.total === 0}
        empty={<EmptyState icon={<CircleCheck />} title={t('toAsk.empty')} />}
      >
        <DataTable
          label={title}
          columns={columns}
          rows={data?.members}
          rowId={({ id }) => id}
          busy={isLoading}
        />
        {data && <ListPager {...values} total={data.total} busy={isLoading} onChange={change} />}
      </ListResult>
    </Page>
  );
}

function ManagedBy({ member }: { member: MemberRecord }) {
  return useChoices().labelOf('managedBy', member.userDetails?.personalDetails?.managedBy ?? '');
}

function useColumns() {
  const { t } = useTranslation(['console-rights', 'fields', 'member-columns', 'choices']);
  return useMemo(
    () =>
      column.columns([
        column.display({
          id: 'member',
          header: t('toAsk.candidate'),
          meta: { kind: 'name' },
          cell: ({ row: { original } }) => (
            <MemberCell member={{ ...original, fullName: memberName(original) }} />
          ),
        }),
        column.display({
          id: 'managedBy',
          header: t('toAsk.managedBy'),
          cell: ({ row }) => <ManagedBy member={row.original} />,
        }),
        column.display({
          id: 'mobileNumber',
          header: t('fields:mobileNumber'),
          cell: ({ row: { original } }) =>
            original.mobileNumber ? formatMobile(original.mobileNumber) : <Missing />,
        }),
        column.accessor(({ language }) => t(`member-columns:languages.${language}`), {
          id: 'language',
          header: t('fields:language'),
        }),
      ]),
    [t],
  );
}
