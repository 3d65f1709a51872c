import { useTranslation } from 'react-i18next';

/** An iPhone gives notifications only to a site that was added to its Home Screen. */
export function HomeScreenSteps() {
  const { t } = useTranslation('portal-push');
  return (
    <>
      <p>{t('homeScreen.lead')}</p>
      <ol>
        <li>{t('homeScreen.share')}</li>
        <li>{t('homeScreen.add')}</li>
        <li>{t('homeScreen.open')}</li>
      </ol>
    </>
  );
}
