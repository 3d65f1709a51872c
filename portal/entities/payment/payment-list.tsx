import { useTranslation } from 'react-i18next';
import type { PaymentRecord } from '#shared/contracts/records/payment.ts';
import { formatDayOf, formatRupees } from '#shared/domain/format.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { usePlanText } from '#shared/ui/use-plan-text.ts';
import styles from './payment-list.module.css';

export const receiptPath = (number: string) => `/receipt?${new URLSearchParams({ number })}`;

export function PaymentList({ payments }: { payments: PaymentRecord[] }) {
  return (
    <ul className={styles.payments}>
      {payments.map((payment) => (
        <PaymentRow key={payment.orderId} payment={payment} />
      ))}
    </ul>
  );
}

function PaymentRow({ payment }: { payment: PaymentRecord }) {
  const { t } = useTranslation(['portal-receipts', 'payment-terms']);
  const { state, refund, receiptNumber, plan } = payment;
  const { nameOf } = usePlanText();
  const isFree = payment.method === 'free' && state === 'COMPLETED';
  const date = formatDayOf(payment.completedAt ?? payment.createdAt, currentLanguage());
  const link = (number: string | null | undefined, label: string) =>
    number && (
      <ButtonLink variant="secondary" size="small" to={receiptPath(number)}>
        {label} <span className="visually-hidden">{number}</span>
      </ButtonLink>
    );
  return (
    <li>
      <div>
        <strong>{formatRupees(payment.amountTaken ?? payment.amount)}</strong>{' '}
        {refund && refund.state !== 'FAILED' ? (
          <Badge tone="info">{t(`payment-terms:refund.${refund.state}`)}</Badge>
        ) : (
          !isFree && (
            <Badge tone={state === 'COMPLETED' ? 'success' : 'warning'}>
              {t(`payment-terms:state.${state}`)}
            </Badge>
          )
        )}
        <p>
          {date} · {t(`payment-terms:method.${payment.method}`)}
          {plan && ` · ${nameOf(plan)}`}
        </p>
      </div>
      <div className={styles.links}>
        {link(receiptNumber, t('receipt'))}
        {link(refund?.receiptNumber, t('refundReceipt'))}
      </div>
    </li>
  );
}
