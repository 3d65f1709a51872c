import { UserRoundX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation } from 'react-router-dom';
import useSWRImmutable from 'swr/immutable';
import { switchTo } from '#portal/entities/member/candidates.ts';
import { landingPath } from '#portal/entities/member/landing-path.ts';
import type { MemberInfo } from '#shared/contracts/records/member.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';

/** Stands in for a page whose address has `?for=`, until that candidate is the one in use. */
export default function OpenCandidate({ member }: { member: MemberInfo }) {
  const { t } = useTranslation('portal-family');
  const { pathname, search, hash } = useLocation();
  const query = new URLSearchParams(search);
  const wanted = query.get('for') ?? '';
  query.delete('for');
  const page = `${pathname}${String(query) && `?${query}`}${hash}`;
  const { error, mutate } = useSWRImmutable<never, Error>(
    wanted !== member.id && ['switch', wanted],
    () => switchTo(wanted, page),
    { shouldRetryOnError: false },
  );

  if (wanted === member.id) return <Navigate to={page} replace />;
  if (!failedWith(error, 'NOT_FOUND', 'VALIDATION_FAILED'))
    return <LoadingOrError heading="h1" error={error} onRetry={mutate} />;
  return (
    <EmptyState
      heading="h1"
      icon={<UserRoundX />}
      title={t('elsewhere.title')}
      action={<ButtonLink to={landingPath(member)}>{t('elsewhere.carryOn')}</ButtonLink>}
    >
      {t('elsewhere.text')}
    </EmptyState>
  );
}
