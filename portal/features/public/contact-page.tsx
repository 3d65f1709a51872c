import { Mail } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { useFacts } from '#portal/common/use-site.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ContactDetails } from './contact-details.tsx';
import { Garlands } from './garlands.tsx';
import styles from './reading.module.css';

export default function ContactPage() {
  const { t } = useTranslation(['portal-bureau', 'portal-app']);
  const { email } = useFacts();
  return (
    <Page title={t('contact.title')} lead={t('contact.lead')} width="wide">
      <div className={styles.illustrated}>
        <div className={styles.stack}>
          <ButtonLink to={`mailto:${email}`} icon={<Mail />} data-needs={email}>
            {t('portal-app:nav.contact')}
          </ButtonLink>
          <ContactDetails />
          <Notice tone="warning" title={t('contact.fraudTitle')}>
            {t('contact.fraud')}
          </Notice>
        </div>
        <Garlands />
      </div>
    </Page>
  );
}
