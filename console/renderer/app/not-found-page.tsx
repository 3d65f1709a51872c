import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { UnavailablePage } from '#console/renderer/common/unavailable-page.tsx';

export function NotFoundPage() {
  const { t } = useTranslation('console-app');
  return (
    <UnavailablePage icon={<SearchX />} title={t('notFound.title')}>
      {t('notFound.text')}
    </UnavailablePage>
  );
}
