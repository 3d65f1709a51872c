import { useTranslation } from 'react-i18next';
import { formatRupees } from '#shared/domain/format.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import styles from './payment.module.css';

/** Tells of any payment that was not due, which need not be the one that the page is about. */
export function NotDueNotice() {
  const { t } = useTranslation('portal-payment');
  const payments = useGet('/user/payments', {}).data?.payments ?? [];
  return payments
    .filter(({ notDue }) => notDue)
    .map(({ orderId, amount, plan }) => (
      <Notice key={orderId} className={styles.notDue} tone="warning" title={t('notDue.title')}>
        {t('notDue.text', {
          amount: formatRupees(amount),
          order: orderId,
          context: plan && 'plans',
        })}
      </Notice>
    ));
}
