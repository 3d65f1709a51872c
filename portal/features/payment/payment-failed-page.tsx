import { CircleX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useSession } from '#portal/common/use-member.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import { PayButton } from './pay-button.tsx';

export function PaymentFailedPage() {
  const { t } = useTranslation('portal-payment');
  const mayPay = useSession().data?.member?.mayPay;
  usePageTitle(t('failed.title'));

  const actions = (
    <>
      {mayPay ? (
        <PayButton>{t('failed.retry')}</PayButton>
      ) : (
        <ButtonLink wide to="/payment">
          {t('outcome.continue')}
        </ButtonLink>
      )}
      <ButtonLink wide to="/contact" variant="ghost">
        {t('outcome.contact')}
      </ButtonLink>
    </>
  );
  return (
    <EmptyState
      heading="h1"
      tone="danger"
      icon={<CircleX />}
      title={t('failed.title')}
      action={actions}
    >
      {t('failed.text')}
    </EmptyState>
  );
}
