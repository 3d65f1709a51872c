import { useTranslation } from 'react-i18next';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { Card } from '#shared/ui/card.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Skeleton } from '#shared/ui/loading.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import styles from './compatibility.module.css';
import { HoroscopeCard } from './horoscope-card.tsx';
import { PreferencesCard } from './preferences-card.tsx';

/** How the viewer and this member suit each other. For approved viewers. */
export function Compatibility({ profile }: { profile: Profile }) {
  const { t } = useTranslation('ui');
  const { data, error, mutate } = usePost(
    '/user/compatibility',
    { userId: profile.id },
    { revalidateOnFocus: false },
  );

  if (data) {
    return (
      <div className={styles.cards}>
        <PreferencesCard profile={profile} compatibility={data} />
        <HoroscopeCard compatibility={data} />
      </div>
    );
  }
  if (error) {
    return (
      <Card>
        <ErrorState error={error} onRetry={mutate} />
      </Card>
    );
  }
  return (
    <div role="status" aria-label={t('loading')}>
      <Skeleton height="24rem" />
    </div>
  );
}
