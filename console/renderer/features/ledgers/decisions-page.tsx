import { Stamp } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { reviewCalls } from '#shared/contracts/calls/review.ts';
import { VERDICTS } from '#shared/contracts/records/review-case.ts';
import type { Output } from '#shared/contracts/table.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import type { Column } from '#console/renderer/common/data-table.tsx';
import { Filters, type Filter } from '#console/renderer/common/filters.tsx';
import { formatDuration, formatWhen } from '#console/renderer/common/format.ts';
import { Page } from '#console/renderer/common/page.tsx';
import { PagedTable } from '#console/renderer/common/paged-table.tsx';
import { StateBadge } from '#console/renderer/entities/member/state-badge.tsx';
import { Aside, Missing } from '#console/renderer/common/table-cells.tsx';
import { MemberCell } from '#console/renderer/entities/member/member-cell.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';

type Decision = Output<'/admin/decisions'>['decisions'][number];

const STATE_AFTER = { ACTIVE: 'active', REJECT: 'rejected' } as const;

export function DecisionsPage() {
  const { t } = useTranslation(['console-ledgers', 'review']);
  const address = useAddress(reviewCalls['/admin/decisions'].input);
  const { values, unreadable, change, clearing } = address;
  const call = usePost('/admin/decisions', values, { keepPreviousData: true });
  const { data } = call;
  const columns = useDecisionColumns();
  const average = call.error ? null : data?.averageMinutes;

  const filters: Filter<keyof typeof values>[] = [
    {
      name: 'status',
      label: t('decisions.verdict'),
      kind: 'choice',
      options: VERDICTS.map((value) => ({ value, label: t(`review:state.${STATE_AFTER[value]}`) })),
    },
    { name: 'from', label: t('from'), kind: 'date' },
    { name: 'to', label: t('to'), kind: 'date' },
  ];

  return (
    <Page
      title={t('decisions.title')}
      lead={
        average == null
          ? '\u00a0'
          : t('decisions.average', { time: formatDuration(average * MINUTE) })
      }
    >
      <Filters {...{ filters, values, unreadable }} onChange={change} />
      <PagedTable
        {...{ address, call, columns }}
        label={t('decisions.title')}
        rows={data?.decisions}
        rowId={({ id }) => id}
        empty={<EmptyState icon={<Stamp />} title={t('decisions.empty')} />}
        onClear={clearing(filters.map(({ name }) => name))}
      />
    </Page>
  );
}

function useDecisionColumns(): Column<Decision>[] {
  const { t } = useTranslation(['console-ledgers', 'review']);
  return [
    { header: t('member'), kind: 'name', cell: ({ member }) => <MemberCell member={member} /> },
    {
      header: t('decisions.verdict'),
      cell: ({ status }) => <StateBadge state={STATE_AFTER[status]} />,
    },
    {
      header: t('decisions.reason'),
      kind: 'prose',
      cell: ({ reason, note }) => (
        <>
          {reason && t(`review:reason.${reason}`)}
          {note && <Aside>{note}</Aside>}
        </>
      ),
    },
    { header: t('decisions.by'), cell: ({ by }) => by },
    { header: t('when'), cell: ({ at }) => formatWhen(at) },
    {
      header: t('decisions.waited'),
      kind: 'number',
      cell: ({ waitedMinutes }) =>
        waitedMinutes === null ? <Missing /> : formatDuration(waitedMinutes * MINUTE),
    },
  ];
}
