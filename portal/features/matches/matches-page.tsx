import { EyeOff, ListChecks, SearchX, Sparkles } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { Aside } from '#portal/common/page-parts.tsx';
import { Page } from '#portal/common/page.tsx';
import { ProfileGrid, ProfileGridSkeleton } from '#portal/entities/profile/profile-grid.tsx';
import { FilterButton } from '#portal/entities/search/filter-button.tsx';
import { FilterChips } from '#portal/entities/search/filter-chips.tsx';
import { refusalsIn } from '#portal/entities/search/refusals.ts';
import { RefusedFilters } from '#portal/entities/search/refused-filters.tsx';
import { useDropping } from '#portal/entities/search/use-dropping.ts';
import { useSearchQuery } from '#portal/entities/search/use-search-query.ts';
import { clearing, namesInForce, requestOf } from '#shared/ui/filters/filters.ts';
import { usePreferenceLabel } from '#shared/ui/profile/use-preference-label.ts';
import { Button, ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { FitSummary } from './fit-summary.tsx';
import styles from './matches.module.css';
import { useProfilePages } from './use-profile-pages.ts';

export default function MatchesPage() {
  const { t } = useTranslation([
    'portal-matches',
    'portal-card',
    'portal-search',
    'fields',
    'choices',
  ]);
  const preferenceLabel = usePreferenceLabel();
  const { filters, change } = useSearchQuery();
  const { filterButton, drop } = useDropping(change);
  const inForce = namesInForce(filters);
  const { data, error, loadMore, retry } = useProfilePages('/user/matches', requestOf(filters));

  function whyOf({ id }: { id: string }) {
    const match = data?.userData.find((shown) => shown.id === id);
    return match && <FitSummary profile={match} />;
  }

  const noMatches =
    inForce.length > 0 ? (
      <EmptyState
        icon={<SearchX />}
        title={t('empty.filtered')}
        action={
          <Button variant="secondary" onClick={() => drop(clearing(inForce))}>
            {t('portal-search:clearAll')}
          </Button>
        }
      >
        {t('portal-search:empty.dropSeveral')}
      </EmptyState>
    ) : (
      <EmptyState icon={<Sparkles />} title={t('empty.title')}>
        {t('empty.text')}
      </EmptyState>
    );

  function content() {
    const refusals = refusalsIn(error, filters);
    if (refusals.length > 0) return <RefusedFilters refusals={refusals} onChange={drop} />;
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
              title={t(inForce.length > 0 ? 'empty.filtered' : 'musts.nobody')}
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
            noMatches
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
        <div className={styles.tools}>
          <FilterButton
            ref={filterButton}
            size="small"
            filters={filters}
            countedBy="/user/matchCount"
            onChange={change}
          />
          <ButtonLink to="/preferences" variant="secondary" size="small" icon={<ListChecks />}>
            {t('edit')}
          </ButtonLink>
        </div>
      }
    >
      {inForce.length > 0 && <FilterChips filters={filters} shown={inForce} onChange={drop} />}
      {content()}
      <div className={styles.end}>
        <ButtonLink to="/not-interested" variant="ghost" size="small" icon={<EyeOff />}>
          {t('portal-card:notInterested.list')}
        </ButtonLink>
      </div>
    </Page>
  );
}
