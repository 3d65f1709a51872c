import { BookmarkX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useSearchParams } from 'react-router-dom';
import useSWR from 'swr';
import { addressOfSearch } from '#portal/entities/search/search-address.ts';
import { api } from '#shared/ui/api.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { failedWith } from '#shared/ui/failure.ts';
import { filtersOfRequest } from '#shared/ui/filters/filters.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { usePageTitle } from '#shared/ui/use-page-title.ts';

/** Notes that the search was opened, and gives its address. */
async function open(searchId: string) {
  const { filters, sort } = await api.post('/user/savedSearches/open', { searchId });
  void refreshCalls('/user/counts');
  return `/home?${addressOfSearch(filtersOfRequest(filters), sort)}`;
}

/** Where the list, a notification and the digest all lead. */
export default function SavedSearchPage() {
  const { t } = useTranslation('portal-saved-searches');
  const searchId = useSearchParams()[0].get('id') ?? '';
  // Keyed by this arrival: an answer from the cache would not count as opening it.
  const key = ['/user/savedSearches/open', searchId, useLocation().key];
  const { data, error, mutate } = useSWR<string, Error>(key, () => open(searchId), {
    shouldRetryOnError: false,
  });
  usePageTitle(t('title'));

  if (data) return <Navigate to={data} replace />;
  if (failedWith(error, 'NOT_FOUND', 'VALIDATION_FAILED')) {
    return (
      <EmptyState
        heading="h1"
        icon={<BookmarkX />}
        title={t('gone')}
        action={<ButtonLink to="/home">{t('search')}</ButtonLink>}
      />
    );
  }
  return <LoadingOrError heading="h1" error={error} onRetry={mutate} />;
}
