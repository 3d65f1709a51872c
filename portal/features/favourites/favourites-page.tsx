import { Heart } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { ProfileGridSkeleton } from '#portal/entities/profile/profile-grid.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { FavouriteList } from './favourite-list.tsx';
import { useFavourites } from './use-favourites.ts';

export default function FavouritesPage() {
  const { t } = useTranslation(['portal-card', 'portal-notes', 'choices']);
  const { data, error, mutate } = useFavourites();

  function content() {
    if (!data)
      return error ? <ErrorState error={error} onRetry={mutate} /> : <ProfileGridSkeleton />;
    if (data.userData.length > 0) return <FavouriteList profiles={data.userData} />;
    return (
      <EmptyState
        icon={<Heart />}
        title={t('favourites.empty')}
        action={<ButtonLink to="/home">{t('favourites.browse')}</ButtonLink>}
      >
        {t('favourites.how')}
      </EmptyState>
    );
  }

  return (
    <Page width="wide" title={t('favourites.title')} lead={t('favourites.lead')}>
      {content()}
    </Page>
  );
}
