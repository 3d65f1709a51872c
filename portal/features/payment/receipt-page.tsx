import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router-dom';
import { ButtonRow } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { PrintableReceipt, PrintButton } from '#shared/ui/receipt/printable-receipt.tsx';
import { useGet } from '#shared/ui/use-call.ts';

export default function ReceiptPage() {
  const { t } = useTranslation(['portal-receipts', 'receipt', 'payment-terms', 'choices']);
  const number = useSearchParams()[0].get('number');
  const call = useGet('/user/receipt', number ? { number } : null);

  if (!number || failedWith(call.error, 'NOT_FOUND', 'VALIDATION_FAILED')) {
    return <Navigate to="/receipts" replace />;
  }
  return (
    <Page title={call.data?.undoes ? t('refundReceipt') : t('receipt')}>
      <PrintableReceipt call={call} />
      <ButtonRow>
        {call.data && <PrintButton />}
        <ButtonLink variant="secondary" to="/receipts">
          {t('all')}
        </ButtonLink>
      </ButtonRow>
    </Page>
  );
}
