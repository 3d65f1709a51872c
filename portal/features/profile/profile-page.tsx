import { UserRoundX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router-dom';
import { dropProfiles } from '#portal/entities/profile/cached-profiles.ts';
import { ReportButton } from '#portal/entities/profile/report-button.tsx';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';
import { BackButton } from './back-button.tsx';
import styles from './biodata.module.css';
import { VisitedProfile } from './visited-profile.tsx';

export default function ProfilePage() {
  const { t } = useTranslation([
    'portal-profile',
    'portal-card',
    'portal-checks',
    'portal-interests',
    'portal-notes',
    'portal-matches',
    'portal-horoscope',
    'profile',
    'fields',
    'choices',
    'review',
    'validation',
  ]);
  const userId = useSearchParams()[0].get('id');
  const { data, error, mutate } = usePost('/user/profile', userId ? { userId } : null, {
    revalidateOnFocus: false,
    onError: (failure) => userId && failedWith(failure, 'NOT_FOUND') && void dropProfiles(userId),
  });
  // Browser history and tab lists outlive a sign-in, so the title names nobody.
  usePageTitle(data ? t('number', { number: data.profileNumber }) : t('title'));

  function content() {
    if (failedWith(error, 'NOT_FOUND', 'VALIDATION_FAILED'))
      return (
        <EmptyState
          heading="h1"
          icon={<UserRoundX />}
          title={t('gone.title')}
          action={
            <>
              <ButtonLink to="/home">{t('gone.search')}</ButtonLink>
              {userId && <ReportButton userId={userId} />}
            </>
          }
        >
          {t('gone.text')}
        </EmptyState>
      );
    if (data) return <VisitedProfile key={data.id} profile={data} />;
    return <LoadingOrError heading="h1" error={error} onRetry={mutate} />;
  }

  if (!userId) return <Navigate to="/home" replace />;
  return (
    <div className={styles.page}>
      <BackButton fallback="/home" />
      {content()}
    </div>
  );
}
