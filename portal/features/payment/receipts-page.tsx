import { ReceiptIndianRupee } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { PaymentList } from '#portal/entities/payment/payment-list.tsx';
import { Card } from '#shared/ui/card.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { NotDueNotice } from './not-due-notice.tsx';

export default function ReceiptsPage() {
  const { t } = useTranslation(['portal-receipts', 'payment-terms']);
  const { data, error, mutate } = useGet('/user/payments', {});
  return (
    <Page title={t('title')}>
      <NotDueNotice />
      {!data && <LoadingOrError error={error} onRetry={mutate} />}
      {data?.payments.length === 0 && (
        <EmptyState icon={<ReceiptIndianRupee />} title={t('empty')} />
      )}
      {data && data.payments.length > 0 && (
        <Card>
          <PaymentList payments={data.payments} />
        </Card>
      )}
    </Page>
  );
}
