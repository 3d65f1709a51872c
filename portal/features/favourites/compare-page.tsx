import { Columns3 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { useFollowedProfiles } from '#portal/entities/profile/use-followed-profiles.ts';
import { VisitNotice } from '#portal/entities/profile/visit-notice.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { failedWith, failureMessage } from '#shared/ui/failure.ts';
import { Spinner } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { useDetailSections } from '#shared/ui/profile/use-detail-sections.ts';
import { usePost } from '#shared/ui/use-call.ts';
import { ComparisonTable } from './comparison-table.tsx';
import { comparisonQuery, useCompared } from './use-compared.ts';

const ONCE = { revalidateOnFocus: false };

/** Each column makes a profile page's own calls, so it shows the same and counts the same. */
function useColumn(userId: string | undefined) {
  const { data, error, isLoading, mutate } = usePost(
    '/user/profile',
    userId ? { userId } : null,
    ONCE,
  );
  const gone = failedWith(error, 'NOT_FOUND', 'VALIDATION_FAILED');
  const profile = gone ? undefined : data;
  const sections = useDetailSections(profile?.userDetails);
  const approved = useMember().state === 'active';
  const compatibility = usePost(
    '/user/compatibility',
    profile && approved ? { userId: profile.id } : null,
    ONCE,
  );
  const points = compatibility.data?.horoscope?.points;
  const failure = gone || profile ? undefined : error;
  return {
    column: profile && { profile, sections, points },
    gone,
    failure,
    isLoading,
    retry: mutate,
  };
}

export default function ComparePage() {
  const { t } = useTranslation(['portal-notes', 'portal-card', 'profile', 'fields', 'choices']);
  const { ids } = useCompared();
  const calls = [useColumn(ids[0]), useColumn(ids[1]), useColumn(ids[2])];
  const columns = calls.flatMap(({ column }) => column ?? []);
  useFollowedProfiles(columns.map(({ profile }) => profile.id));
  const failed = calls.filter(({ failure }) => failure);
  const failure = failed[0]?.failure;
  const back = (
    <ButtonLink variant="secondary" size="small" to={`/favorite?${comparisonQuery(ids)}`}>
      {t('compare.change')}
    </ButtonLink>
  );

  function content() {
    if (calls.some(({ isLoading }) => isLoading)) return <Spinner page />;
    if (columns.length < 2 && failure) {
      const retry = () => Promise.all(failed.map((call) => call.retry()));
      return <ErrorState error={failure} onRetry={retry} />;
    }
    return (
      <>
        {calls.some(({ gone }) => gone) && <Notice>{t('compare.gone')}</Notice>}
        {failure && <Notice tone="warning">{failureMessage(failure)}</Notice>}
        {columns.length < 2 ? (
          <EmptyState icon={<Columns3 />} title={t('compare.tooFew')} />
        ) : (
          <>
            <ComparisonTable columns={columns} />
            <VisitNotice />
          </>
        )}
      </>
    );
  }

  return (
    <Page title={t('compare.title')} actions={back}>
      {content()}
    </Page>
  );
}
