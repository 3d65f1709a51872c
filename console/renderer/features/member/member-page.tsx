import { UserRoundX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Navigate, useSearchParams } from 'react-router-dom';
import { UnavailablePage } from '#console/renderer/common/unavailable-page.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { MemberDesk } from './member-desk.tsx';

// The version on screen is the one that gets decided, so it never changes unasked.
const STEADY = { revalidateOnFocus: false, revalidateOnReconnect: false, dedupingInterval: 0 };

export function MemberPage() {
  const { t } = useTranslation('console-member');
  const userId = useSearchParams()[0].get('id');
  const { data, error, isValidating, mutate } = usePost(
    '/admin/user/get',
    userId ? { userId } : null,
    STEADY,
  );

  if (!userId) return <Navigate replace to="/admin/home" />;
  if (failedWith(error, 'NOT_FOUND', 'VALIDATION_FAILED'))
    return (
      <UnavailablePage icon={<UserRoundX />} title={t('missing.title')}>
        {t('missing.text')}
      </UnavailablePage>
    );
  if (data) return <MemberDesk key={userId} reviewCase={data} refreshing={isValidating} />;
  return <LoadingOrError heading="h1" error={error} onRetry={mutate} />;
}
