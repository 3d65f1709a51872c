import { ReceiptIndianRupee } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { billingCalls } from '#shared/contracts/calls/billing/payments.ts';
import { PAYMENT_STATES } from '#shared/contracts/records/payment.ts';
import type { Output } from '#shared/contracts/table.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { PAYMENT_METHODS } from '#shared/domain/payments.ts';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { Filters, type Filter } from '#console/renderer/common/filters.tsx';
import { Page } from '#console/renderer/common/page.tsx';
import { PagedTable } from '#console/renderer/common/paged-table.tsx';
import { FlaggedNotice } from '#console/renderer/entities/payment/flagged-notice.tsx';
import { ReceiptDialog } from '#console/renderer/entities/payment/receipt-dialog.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { usePaymentColumns, type Opened } from './payment-columns.tsx';
import { CancelDialog, KeepDialog, RefundDialog } from './payment-dialogs.tsx';
import { PaymentExport } from './payment-export.tsx';

export function PaymentsPage() {
  const { t } = useTranslation(['console-payments', 'console-ledgers', 'payment-terms']);
  const { role } = useStaff();
  const address = useAddress(billingCalls['/admin/payments'].input);
  const { values, unreadable, change, clearing } = address;
  const call = usePost('/admin/payments', values, { keepPreviousData: true });
  const { data } = call;
  const [opened, setOpened] = useState<Opened>();
  const columns = usePaymentColumns(setOpened);
  const close = () => setOpened(undefined);

  const filters: Filter<keyof typeof values>[] = [
    {
      name: 'userId',
      label: t('console-ledgers:member'),
      kind: 'linked',
      shown: data?.payments[0]?.member.profileNumber ?? t('oneMember'),
    },
    {
      name: 'orderId',
      label: t('payment-terms:heading.orderId'),
      kind: 'linked',
      shown: values.orderId ?? '',
    },
    { name: 'search', label: t('search'), kind: 'text' },
    {
      name: 'state',
      label: t('outcome'),
      kind: 'choice',
      options: PAYMENT_STATES.map((value) => ({ value, label: t(`payment-terms:state.${value}`) })),
    },
    {
      name: 'method',
      label: t('payment-terms:heading.method'),
      kind: 'choice',
      options: PAYMENT_METHODS.map((value) => ({
        value,
        label: t(`payment-terms:method.${value}`),
      })),
    },
    {
      name: 'only',
      label: t('only.label'),
      kind: 'choice',
      options: [
        { value: 'flagged', label: t('only.flagged') },
        { value: 'refunded', label: t('only.refunded') },
      ],
    },
    { name: 'from', label: t('console-ledgers:from'), kind: 'date' },
    { name: 'to', label: t('console-ledgers:to'), kind: 'date' },
  ];

  return (
    <Page
      title={t('title')}
      lead={data && !call.error ? <Totals {...data} /> : '\u00a0'}
      actions={role === 'owner' && <PaymentExport filters={values} />}
    >
      {data && values.only !== 'flagged' && <FlaggedNotice count={data.flagged} />}
      <Filters {...{ filters, values, unreadable }} onChange={change} />
      <PagedTable
        {...{ address, call, columns }}
        label={t('title')}
        rows={data?.payments}
        rowId={({ orderId }) => orderId}
        empty={<EmptyState icon={<ReceiptIndianRupee />} title={t('empty')} />}
        onClear={clearing(filters.map(({ name }) => name))}
      />
      {opened?.dialog === 'receipt' && <ReceiptDialog number={opened.number} onClose={close} />}
      {opened?.dialog === 'refund' && <RefundDialog payment={opened.payment} onClose={close} />}
      {opened?.dialog === 'keep' && <KeepDialog payment={opened.payment} onClose={close} />}
      {opened?.dialog === 'cancel' && <CancelDialog payment={opened.payment} onClose={close} />}
    </Page>
  );
}

function Totals({ income, received, refunded }: Output<'/admin/payments'>) {
  const { t } = useTranslation('console-payments');
  const sums = t('sums', { received: formatRupees(received), refunded: formatRupees(refunded) });
  return (
    <>
      <span>{t('income', { amount: formatRupees(income) })}</span>
      {refunded > 0 && ` (${sums})`}
    </>
  );
}
