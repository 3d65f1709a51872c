import { CircleCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Column } from '#console/renderer/common/data-table.tsx';
import { PagedTable } from '#console/renderer/common/paged-table.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { Page } from '#console/renderer/common/page.tsx';
import { Missing } from '#console/renderer/common/table-cells.tsx';
import { MemberCell } from '#console/renderer/entities/member/member-cell.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { consentCalls } from '#shared/contracts/calls/consents.ts';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { formatMobile } from '#shared/domain/phone.ts';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import { usePost } from '#shared/ui/use-call.ts';

export function CandidatesPage() {
  const { t } = useTranslation(['console-rights', 'console-app', 'fields', 'member-columns']);
  const { labelOf } = useChoices();
  const address = useAddress(consentCalls['/admin/candidatesToAsk'].input);
  const call = usePost('/admin/candidatesToAsk', address.values, { keepPreviousData: true });
  const title = t('console-app:page.candidates');
  const columns: Column<MemberRecord>[] = [
    {
      header: t('toAsk.candidate'),
      kind: 'name',
      cell: (member) => <MemberCell member={{ ...member, fullName: memberName(member) }} />,
    },
    {
      header: t('toAsk.managedBy'),
      cell: ({ userDetails }) =>
        labelOf('managedBy', userDetails?.personalDetails?.managedBy ?? ''),
    },
    {
      header: t('fields:mobileNumber'),
      cell: ({ mobileNumber }) => (mobileNumber ? formatMobile(mobileNumber) : <Missing />),
    },
    {
      header: t('fields:language'),
      cell: ({ language }) => t(`member-columns:languages.${language}`),
    },
  ];

  return (
    <Page title={title} lead={t('toAsk.lead')}>
      <PagedTable
        {...{ address, call, columns }}
        label={title}
        rows={call.data?.members}
        rowId={({ id }) => id}
        empty={<EmptyState icon={<CircleCheck />} title={t('toAsk.empty')} />}
      />
    </Page>
  );
}
