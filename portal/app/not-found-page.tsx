import { Signpost } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePageTitle } from '#shared/ui/use-page-title.ts';

export function NotFoundPage() {
  const { t } = useTranslation('portal-app');
  usePageTitle(t('notFound.title'));
  return (
    <EmptyState
      heading="h1"
      icon={<Signpost />}
      title={t('notFound.title')}
      action={<ButtonLink to="/">{t('notFound.action')}</ButtonLink>}
    >
      {t('notFound.text')}
    </EmptyState>
  );
}
