import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { StaffPayment } from '#shared/contracts/records/payment.ts';
import { formatDayOf, formatInstant, formatRupees } from '#shared/domain/format.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { columnsOf } from '#console/renderer/common/data-table.tsx';
import { Aside } from '#console/renderer/common/table-cells.tsx';
import { MemberCell } from '#console/renderer/entities/member/member-cell.tsx';
import { useLanguage } from '#console/renderer/common/use-language.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import styles from './payments.module.css';

/** The dialog that a row has opened. */
export type Opened =
  { dialog: 'receipt'; number: string } | { dialog: 'refund' | 'keep'; payment: StaffPayment };

interface CellProps {
  payment: StaffPayment;
  open: (opened: Opened) => void;
}

const TONES = {
  PENDING: 'warning',
  COMPLETED: 'success',
  FAILED: 'neutral',
  MISMATCH: 'danger',
  UNCLAIMED: 'danger',
} as const;
const REFUND_TONES = { PENDING: 'warning', COMPLETED: 'info', FAILED: 'danger' } as const;
const column = columnsOf<StaffPayment>();

export function usePaymentColumns(open: CellProps['open']) {
  const { t } = useTranslation(['console-payments', 'console-ledgers', 'payment-terms']);
  const language = useLanguage();
  const isOwner = useStaff().role === 'owner';
  return useMemo(() => {
    const actions = column.display({
      id: 'actions',
      header: t('actions'),
      meta: { kind: 'actions' },
      cell: ({ row }) => <Actions payment={row.original} open={open} />,
    });
    return column.columns([
      column.accessor('member', {
        header: t('console-ledgers:member'),
        meta: { kind: 'name' },
        cell: ({ getValue }) => <MemberCell member={getValue()} />,
      }),
      column.accessor('amount', {
        header: t('payment-terms:heading.amount'),
        meta: { kind: 'number' },
        cell: ({ row: { original: payment } }) => (
          <>
            {formatRupees(payment.amountTaken ?? payment.amount)}
            {payment.amountTaken !== null && (
              <Aside>{t('asked', { amount: formatRupees(payment.amount) })}</Aside>
            )}
          </>
        ),
      }),
      column.accessor('state', {
        header: t('outcome'),
        cell: ({ row }) => <Outcome payment={row.original} />,
      }),
      column.accessor('createdAt', {
        header: t('console-ledgers:when'),
        cell({ row: { original: payment } }) {
          const at = payment.completedAt ?? payment.createdAt;
          return (
            <>
              {payment.method === 'phonepe'
                ? formatInstant(at, language)
                : formatDayOf(at, language)}
              <Aside>{t(`payment-terms:method.${payment.method}`)}</Aside>
            </>
          );
        },
      }),
      column.accessor('receiptNumber', {
        header: t('receipts'),
        cell: ({ row }) => <Receipts payment={row.original} open={open} />,
      }),
      column.accessor('orderId', {
        header: t('ids'),
        cell: ({ row: { original: payment } }) => (
          <>
            {payment.orderId}
            <Aside>{payment.transactionId}</Aside>
          </>
        ),
      }),
      ...(isOwner ? [actions] : []),
    ]);
  }, [t, language, isOwner, open]);
}

function Outcome({ payment: { state, refund, flagged } }: { payment: StaffPayment }) {
  const { t } = useTranslation(['console-payments', 'payment-terms']);
  const language = useLanguage();
  return (
    <>
      <div className={styles.badges}>
        <Badge tone={refund?.completedAt ? 'neutral' : TONES[state]}>
          {t(`payment-terms:state.${state}`)}
        </Badge>
        {refund && (
          <Badge tone={REFUND_TONES[refund.state]}>
            {t(`payment-terms:refund.${refund.state}`)}
          </Badge>
        )}
        {flagged && refund?.state === 'PENDING' && <Badge tone="danger">{t('stuck')}</Badge>}
        {flagged && !refund && (
          <Badge tone="warning">{state === 'COMPLETED' ? t('notDue') : t('toRefund')}</Badge>
        )}
      </div>
      {refund && (
        <Aside>
          {t(`payment-terms:reason.${refund.reason}`)} ·{' '}
          {formatDayOf(refund.completedAt ?? refund.createdAt, language)}
        </Aside>
      )}
    </>
  );
}

function Receipts({ payment, open }: CellProps) {
  return (
    <div className={styles.receipts}>
      {[payment.receiptNumber, payment.refund?.receiptNumber].map(
        (number) =>
          number && (
            <button key={number} type="button" onClick={() => open({ dialog: 'receipt', number })}>
              {number}
            </button>
          ),
      )}
    </div>
  );
}

function Actions({ payment, open }: CellProps) {
  const { t } = useTranslation('console-payments');
  const { completedAt, refund, flagged, state } = payment;
  const isStuck = flagged && refund?.state === 'PENDING';
  const button = (dialog: 'refund' | 'keep') => (
    <Button variant="secondary" size="small" onClick={() => open({ dialog, payment })}>
      {t(`${dialog}.open`)}
    </Button>
  );
  return (
    <div className={styles.buttons}>
      {flagged && !isStuck && state === 'COMPLETED' && button('keep')}
      {completedAt && (!refund || refund.state === 'FAILED' || isStuck) && button('refund')}
    </div>
  );
}
