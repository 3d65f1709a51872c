import { EyeOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { Page } from '#portal/common/page.tsx';
import { NotInterestedButton } from '#portal/entities/profile/not-interested-button.tsx';
import { ProfileGrid, ProfileGridSkeleton } from '#portal/entities/profile/profile-grid.tsx';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import styles from './matches.module.css';
import { useProfilePages } from './use-profile-pages.ts';

const showAgain = (profile: Profile) => <NotInterestedButton profile={profile} />;

export default function NotInterestedPage() {
  const { t } = useTranslation(['portal-matches', 'portal-card', 'fields', 'choices']);
  const { data, error, loadMore, retry } = useProfilePages('/user/notInterested', {});

  function content() {
    if (!data)
      return error ? <ErrorState error={error} onRetry={retry} /> : <ProfileGridSkeleton />;
    const profiles = data.userData.filter(({ notInterested }) => notInterested);
    if (profiles.length === 0 && !data.nextCursor) {
      return (
        <EmptyState icon={<EyeOff />} title={t('notInterested.empty')}>
          {t('notInterested.how')}
        </EmptyState>
      );
    }
    return (
      <>
        <ProfileGrid profiles={profiles} below={showAgain} />
        {data.nextCursor && (
          <div className={styles.end}>
            <ActionButton variant="secondary" action={loadMore}>
              {t('loadMore')}
            </ActionButton>
          </div>
        )}
      </>
    );
  }

  return (
    <Page width="wide" title={t('portal-card:notInterested.list')} lead={t('notInterested.lead')}>
      {content()}
    </Page>
  );
}
