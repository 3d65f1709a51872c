import { EyeOff, SlidersHorizontal, Sparkles } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { Aside } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { ProfileGrid, ProfileGridSkeleton } from '#portal/entities/profile/profile-grid.tsx';
import { usePreferenceLabel } from '#shared/ui/profile/use-preference-label.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { FitSummary } from './fit-summary.tsx';
import styles from './matches.module.css';
import { useProfilePages } from './use-profile-pages.ts';

export default function MatchesPage() {
  const { t } = useTranslation(['portal-matches', 'portal-card', 'fields', 'choices']);
  const preferenceLabel = usePreferenceLabel();
  const { data, error, loadMore, retry } = useProfilePages('/user/matches', {});

  function whyOf({ id }: { id: string }) {
    const match = data?.userData.find((shown) => shown.id === id);
    return match && <FitSummary profile={match} />;
  }

  function content() {
    if (!data)
      return error ? <ErrorState error={error} onRetry={retry} /> : <ProfileGridSkeleton />;
    const { userData, hasMore, used, unread, musts, blocking } = data;
    const listOf = (preferences: typeof used) => preferences.map(preferenceLabel).join(', ');
    const unreadNotice = unread.length > 0 && (
      <Notice tone="warning">{t('unread', { list: listOf(unread) })}</Notice>
    );
    if (userData.length === 0 && !hasMore) {
      return (
        <>
          {unreadNotice}
          {blocking ? (
            <EmptyState
              icon={<Sparkles />}
              title={t('musts.nobody')}
              action={<ButtonLink to="/preferences#musts">{t('musts.change')}</ButtonLink>}
            >
              {blocking.alone.length > 0
                ? t('musts.relaxOne', {
                    list: listOf(blocking.alone),
                    count: blocking.alone.length,
                  })
                : t('musts.relaxSeveral', { list: listOf(musts) })}
            </EmptyState>
          ) : (
            <EmptyState icon={<Sparkles />} title={t('empty.title')}>
              {t('empty.text')}
            </EmptyState>
          )}
        </>
      );
    }
    return (
      <>
        {used.length === 0 && <Notice>{t('youHaveNone')}</Notice>}
        {unreadNotice}
        {musts.length > 0 && <Aside>{t('musts.inForce', { list: listOf(musts) })}</Aside>}
        <ProfileGrid dismissible profiles={userData} below={whyOf} />
        <div className={styles.end}>
          {hasMore ? (
            <ActionButton variant="secondary" action={loadMore}>
              {t('loadMore')}
            </ActionButton>
          ) : (
            <ButtonLink to="/home" variant="secondary">
              {t('searchAll')}
            </ButtonLink>
          )}
          <Aside>{t('order')}</Aside>
        </div>
      </>
    );
  }

  return (
    <Page
      width="wide"
      title={t('title')}
      lead={t('lead')}
      actions={
        <>
          <ButtonLink
            to="/preferences"
            variant="secondary"
            size="small"
            icon={<SlidersHorizontal />}
          >
            {t('edit')}
          </ButtonLink>
          <ButtonLink to="/not-interested" variant="ghost" size="small" icon={<EyeOff />}>
            {t('portal-card:notInterested.list')}
          </ButtonLink>
        </>
      }
    >
      {content()}
    </Page>
  );
}
