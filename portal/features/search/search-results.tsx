import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { Aside } from '#portal/common/page-parts.tsx';
import { ProfileGrid, ProfileGridSkeleton } from '#portal/entities/profile/profile-grid.tsx';
import { refusalsIn } from '#portal/entities/search/refusals.ts';
import { RefusedFilters } from '#portal/entities/search/refused-filters.tsx';
import type { SearchSort } from '#shared/profile/search.ts';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { NoResults } from './no-results.tsx';
import styles from './search.module.css';
import type { Filters } from '#shared/ui/filters/filters.ts';
import { useSearchResults } from './use-search-results.ts';

interface SearchResultsProps {
  filters: Filters;
  sort: SearchSort;
  onChange: (change: Filters) => void;
}

export function SearchResults({ filters, sort, onChange }: SearchResultsProps) {
  const { t } = useTranslation('portal-search');
  const { data, error, outdated, loadMore, retry } = useSearchResults(filters, sort);

  function content() {
    const refusals = refusalsIn(error, filters);
    if (refusals.length > 0) return <RefusedFilters refusals={refusals} onChange={onChange} />;
    if (error) return <ErrorState error={error} onRetry={retry} />;
    if (!data || (outdated && data.userData.length === 0)) return <ProfileGridSkeleton />;
    if (data.userData.length === 0 && !data.hasMore)
      return <NoResults filters={filters} onChange={onChange} />;
    return (
      <>
        <ProfileGrid dismissible profiles={data.userData} />
        <div className={styles.end}>
          {data.hasMore ? (
            <ActionButton variant="secondary" disabled={outdated} action={loadMore}>
              {t('loadMore')}
            </ActionButton>
          ) : (
            <Aside>{t('end')}</Aside>
          )}
        </div>
      </>
    );
  }

  return (
    <div className={styles.results}>
      <p role="status" className="visually-hidden">
        {data && !outdated && !error && t('shown', { number: data.userData.length })}
      </p>
      <div aria-busy={outdated}>{content()}</div>
    </div>
  );
}
