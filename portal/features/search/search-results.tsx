import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { Aside } from '#portal/common/page-parts.tsx';
import { ProfileGrid, ProfileGridSkeleton } from '#portal/entities/profile/profile-grid.tsx';
import { CallError } from '#shared/contracts/client.ts';
import { FILTERS_AFTER_APPROVAL, type SearchSort } from '#shared/profile/search.ts';
import { Button } from '#shared/ui/button.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { NoResults } from './no-results.tsx';
import styles from './search.module.css';
import { NO_FILTERS, type Filters } from './search-address.ts';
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
    if (failedWith(error, 'VALIDATION_FAILED'))
      return (
        <Notice
          tone="warning"
          action={
            <Button variant="secondary" size="small" onClick={() => onChange(NO_FILTERS)}>
              {t('clearAll')}
            </Button>
          }
        >
          {FILTERS_AFTER_APPROVAL.map(
            (filter) => error instanceof CallError && error.fields[filter],
          ).find(Boolean) || t('badAddress')}
        </Notice>
      );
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
