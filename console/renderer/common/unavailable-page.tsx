import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePageTitle } from '#shared/ui/use-page-title.ts';

interface UnavailablePageProps {
  icon: ReactNode;
  title: string;
  children: ReactNode;
}

/** A whole page that says why there is nothing here, and offers the way back. */
export function UnavailablePage({ icon, title, children }: UnavailablePageProps) {
  const { t } = useTranslation('console-common');
  usePageTitle(title);
  return (
    <EmptyState
      heading="h1"
      icon={icon}
      title={title}
      action={<ButtonLink to="/admin/home">{t('toDashboard')}</ButtonLink>}
    >
      {children}
    </EmptyState>
  );
}
