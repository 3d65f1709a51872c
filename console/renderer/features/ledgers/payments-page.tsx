import { ReceiptIndianRupee } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { billingCalls, PAYMENT_STATES } from '#shared/contracts/calls/billing.ts';
import type { Output } from '#shared/contracts/table.ts';
import { formatInstant, formatRupees } from '#shared/domain/format.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { columnsOf } from '#console/renderer/common/data-table.tsx';
import type { Filter } from '#console/renderer/common/filters.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { MemberCell, Missing } from '#console/renderer/common/table-cells.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { useLanguage } from '#console/renderer/common/use-language.ts';
import { Ledger } from './ledger.tsx';

type Payment = Output<'/admin/payments'>['payments'][number];

const TONES = {
  PENDING: 'warning',
  COMPLETED: 'success',
  FAILED: 'neutral',
  MISMATCH: 'danger',
  UNCLAIMED: 'danger',
} as const;
const column = columnsOf<Payment>();

export function PaymentsPage() {
  const { t } = useTranslation('console-ledgers');
  const address = useAddress(billingCalls['/admin/payments'].input);
  const call = usePost('/admin/payments', address.values, { keepPreviousData: true });
  const { data } = call;
  const columns = usePaymentColumns();

  const filters: Filter<keyof typeof address.values>[] = [
    {
      name: 'userId',
      label: t('member'),
      kind: 'linked',
      shown: data?.payments[0]?.member.profileNumber ?? t('payments.oneMember'),
    },
    { name: 'orderId', label: t('payments.orderId'), kind: 'text' },
    {
      name: 'state',
      label: t('payments.outcome'),
      kind: 'choice',
      options: PAYMENT_STATES.map((value) => ({ value, label: t(`payments.state.${value}`) })),
    },
    { name: 'from', label: t('from'), kind: 'date' },
    { name: 'to', label: t('to'), kind: 'date' },
  ];

  return (
    <Page
      title={t('payments.title')}
      lead={
        data && !call.error
          ? t('payments.received', { amount: formatRupees(data.income) })
          : '\u00a0'
      }
    >
      <Ledger
        filters={filters}
        address={address}
        call={call}
        table={{
          label: t('payments.title'),
          columns,
          rows: data?.payments,
          rowId: (payment) => payment.orderId,
        }}
        empty={<EmptyState icon={<ReceiptIndianRupee />} title={t('payments.empty')} />}
      />
    </Page>
  );
}

function usePaymentColumns() {
  const { t } = useTranslation('console-ledgers');
  const language = useLanguage();
  return useMemo(
    () =>
      column.columns([
        column.accessor('member', {
          header: t('member'),
          meta: { kind: 'name' },
          cell: ({ getValue }) => <MemberCell member={getValue()} />,
        }),
        column.accessor((payment) => formatRupees(payment.amount), {
          id: 'amount',
          header: t('payments.amount'),
          meta: { kind: 'number' },
        }),
        column.accessor('state', {
          header: t('payments.outcome'),
          cell: ({ row: { original: payment } }) => (
            <Badge tone={TONES[payment.state]}>{t(`payments.state.${payment.state}`)}</Badge>
          ),
        }),
        column.accessor(
          ({ completedAt, createdAt }) => formatInstant(completedAt ?? createdAt, language),
          {
            id: 'when',
            header: t('when'),
          },
        ),
        column.accessor('orderId', { header: t('payments.orderId') }),
        column.accessor('transactionId', {
          header: t('payments.transactionId'),
          cell: ({ getValue }) => getValue() ?? <Missing />,
        }),
      ]),
    [t, language],
  );
}
