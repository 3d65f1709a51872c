import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ContactDetails } from './contact-details.tsx';

export function ContactPage() {
  const { t } = useTranslation('portal-public');
  return (
    <Page title={t('contact.title')} lead={t('contact.lead')}>
      <ContactDetails />
      <Notice tone="warning" title={t('contact.fraudTitle')}>
        {t('contact.fraud')}
      </Notice>
    </Page>
  );
}
