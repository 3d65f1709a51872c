import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { DeadEnd } from '#console/renderer/common/dead-end.tsx';

export function NotFoundPage() {
  const { t } = useTranslation('console-app');
  return (
    <DeadEnd icon={<SearchX />} title={t('notFound.title')}>
      {t('notFound.text')}
    </DeadEnd>
  );
}
