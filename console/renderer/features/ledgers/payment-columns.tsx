import { useTranslation } from 'react-i18next';
import type { StaffPayment } from '#shared/contracts/records/payment.ts';
import { formatRupees } from '#shared/domain/format.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Button } from '#shared/ui/button.tsx';
import { usePlanText } from '#shared/ui/use-plan-text.ts';
import type { Column } from '#console/renderer/common/data-table.tsx';
import { formatDay, formatWhen } from '#console/renderer/common/format.ts';
import { Aside } from '#console/renderer/common/table-cells.tsx';
import { MemberCell } from '#console/renderer/entities/member/member-cell.tsx';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import styles from './payments.module.css';

/** The dialog that a row has opened. */
export type Opened =
  | { dialog: 'receipt'; number: string }
  | { dialog: 'refund' | 'keep' | 'cancel'; payment: StaffPayment };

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
  CANCELLED: 'neutral',
} as const;
const REFUND_TONES = { PENDING: 'warning', COMPLETED: 'info', FAILED: 'danger' } as const;

export function usePaymentColumns(open: CellProps['open']) {
  const { t } = useTranslation(['console-payments', 'console-ledgers', 'payment-terms']);
  const { nameOf } = usePlanText();
  const isOwner = useStaff().role === 'owner';
  const columns: Column<StaffPayment>[] = [
    {
      header: t('console-ledgers:member'),
      kind: 'name',
      cell: ({ member }) => <MemberCell member={member} />,
    },
    {
      header: t('payment-terms:heading.amount'),
      kind: 'number',
      cell: ({ amount, amountTaken, plan }) => (
        <>
          {formatRupees(amountTaken ?? amount)}
          {amountTaken !== null && <Aside>{t('asked', { amount: formatRupees(amount) })}</Aside>}
          {plan && <Aside>{nameOf(plan)}</Aside>}
        </>
      ),
    },
    { header: t('outcome'), cell: (payment) => <Outcome payment={payment} /> },
    {
      header: t('console-ledgers:when'),
      cell: ({ method, completedAt, createdAt }) => (
        <>
          {(method === 'phonepe' ? formatWhen : formatDay)(completedAt ?? createdAt)}
          <Aside>{t(`payment-terms:method.${method}`)}</Aside>
        </>
      ),
    },
    { header: t('receipts'), cell: (payment) => <Receipts payment={payment} open={open} /> },
    {
      header: t('ids'),
      cell: ({ orderId, transactionId }) => (
        <>
          {orderId}
          <Aside>{transactionId}</Aside>
        </>
      ),
    },
    {
      header: t('actions'),
      kind: 'actions',
      cell: (payment) => <Actions payment={payment} open={open} />,
    },
  ];
  return columns.filter(({ kind }) => isOwner || kind !== 'actions');
}

function Outcome({ payment: { state, refund, flagged } }: { payment: StaffPayment }) {
  const { t } = useTranslation(['console-payments', 'payment-terms']);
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
          {formatDay(refund.completedAt ?? refund.createdAt)}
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
  const { completedAt, refund, flagged, state, method } = payment;
  if (state === 'CANCELLED') return null;
  const isStuck = flagged && refund?.state === 'PENDING';
  const button = (dialog: 'refund' | 'keep' | 'cancel') => (
    <Button variant="secondary" size="small" onClick={() => open({ dialog, payment })}>
      {t(`${dialog}.open`)}
    </Button>
  );
  return (
    <div className={styles.buttons}>
      {flagged && !isStuck && state === 'COMPLETED' && button('keep')}
      {method !== 'phonepe' && !refund && button('cancel')}
      {completedAt &&
        method !== 'free' &&
        (!refund || refund.state === 'FAILED' || isStuck) &&
        button('refund')}
    </div>
  );
}
