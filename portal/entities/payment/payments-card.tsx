import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import type { PaymentRecord } from '#shared/contracts/records/payment.ts';
import { Card } from '#shared/ui/card.tsx';
import { useGet } from '#shared/ui/use-call.ts';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { PaymentList } from './payment-list.tsx';

/** Nothing, for a member who has paid nothing. */
export function PaymentsCard() {
  const payments = useGet('/user/payments', {}).data?.payments ?? [];
  // Its texts come late, and the page around it should not wait for them.
  return <Suspense>{payments.length > 0 && <Payments payments={payments} />}</Suspense>;
}

function Payments({ payments }: { payments: PaymentRecord[] }) {
  const { t } = useTranslation(['portal-receipts', 'payment-terms']);
  return (
    <Card>
      <SectionHeading title={t('title')} />
      <PaymentList payments={payments} />
    </Card>
  );
}
