import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { useFacts } from '#portal/common/use-site.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Garlands } from './garlands.tsx';
import styles from './reading.module.css';

export default function AboutPage() {
  const { t } = useTranslation('portal-public');
  const { name, legalName } = useFacts();
  return (
    <Page title={t('about.title')} lead={t('about.lead', { name, legalName })} width="wide">
      <div className={styles.illustrated}>
        <div className={styles.prose}>
          <h2>{t('mission.title')}</h2>
          <p>{t('mission.text', { name })}</p>
          <h2>{t('about.checkTitle')}</h2>
          <p>{t('about.check')}</p>
          <h2>{t('about.familyTitle')}</h2>
          <p>{t('about.family')}</p>
          <ButtonLink to="/contact" variant="secondary">
            {t('contact.title')}
          </ButtonLink>
        </div>
        <Garlands />
      </div>
    </Page>
  );
}
