import { Stamp } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { reviewCalls } from '#shared/contracts/calls/review.ts';
import { VERDICTS } from '#shared/contracts/records/review-case.ts';
import type { Output } from '#shared/contracts/table.ts';
import { MINUTE } from '#shared/domain/calendar.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { columnsOf } from '#console/renderer/common/data-table.tsx';
import { formatDuration } from '#console/renderer/common/duration.ts';
import type { Filter } from '#console/renderer/common/filters.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { StateBadge } from '#console/renderer/entities/member/state-badge.tsx';
import { Aside, Missing } from '#console/renderer/common/table-cells.tsx';
import { MemberCell } from '#console/renderer/entities/member/member-cell.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { useLanguage } from '#console/renderer/common/use-language.ts';
import { Ledger } from './ledger.tsx';

type Decision = Output<'/admin/decisions'>['decisions'][number];

const STATE_AFTER = { ACTIVE: 'active', REJECT: 'rejected' } as const;
const column = columnsOf<Decision>();

export function DecisionsPage() {
  const { t } = useTranslation(['console-ledgers', 'review']);
  const language = useLanguage();
  const address = useAddress(reviewCalls['/admin/decisions'].input);
  const call = usePost('/admin/decisions', address.values, { keepPreviousData: true });
  const { data } = call;
  const columns = useDecisionColumns();
  const average = call.error ? null : data?.averageMinutes;

  const filters: Filter<keyof typeof address.values>[] = [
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
          : t('decisions.average', { time: formatDuration(average * MINUTE, language) })
      }
    >
      <Ledger
        filters={filters}
        address={address}
        call={call}
        table={{
          label: t('decisions.title'),
          columns,
          rows: data?.decisions,
          rowId: (decision) => decision.id,
        }}
        empty={<EmptyState icon={<Stamp />} title={t('decisions.empty')} />}
      />
    </Page>
  );
}

function useDecisionColumns() {
  const { t } = useTranslation(['console-ledgers', 'review']);
  const language = useLanguage();
  return useMemo(
    () =>
      column.columns([
        column.accessor('member', {
          header: t('member'),
          meta: { kind: 'name' },
          cell: ({ getValue }) => <MemberCell member={getValue()} />,
        }),
        column.accessor('status', {
          header: t('decisions.verdict'),
          cell: ({ row }) => <StateBadge state={STATE_AFTER[row.original.status]} />,
        }),
        column.display({
          id: 'reason',
          header: t('decisions.reason'),
          meta: { kind: 'prose' },
          cell: ({ row: { original: decision } }) => (
            <>
              {decision.reason && t(`review:reason.${decision.reason}`)}
              {decision.note && <Aside>{decision.note}</Aside>}
            </>
          ),
        }),
        column.accessor('by', { header: t('decisions.by') }),
        column.accessor(({ at }) => formatInstant(at, language), { id: 'when', header: t('when') }),
        column.accessor('waitedMinutes', {
          header: t('decisions.waited'),
          meta: { kind: 'number' },
          cell({ getValue }) {
            const minutes = getValue();
            return minutes === null ? <Missing /> : formatDuration(minutes * MINUTE, language);
          },
        }),
      ]),
    [t, language],
  );
}
