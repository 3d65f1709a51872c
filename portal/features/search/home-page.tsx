import { SlidersHorizontal } from 'lucide-react';
import { lazy, Suspense, useRef, useState, useTransition } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { SEARCH_FILTERS, SEARCH_SORTS } from '#shared/profile/search.ts';
import { Button } from '#shared/ui/button.tsx';
import { withScriptTimeout } from '#shared/ui/script-timeout.ts';
import { SelectField } from '#shared/ui/select-field.tsx';
import { FilterChips } from './filter-chips.tsx';
import { SavedSearchesButton } from './saved-searches-button.tsx';
import { SearchBox } from './search-box.tsx';
import { SearchResults } from './search-results.tsx';
import styles from './search.module.css';
import { OwnProfileNotice } from './own-profile-notice.tsx';
import type { Filters } from './search-address.ts';
import { useSearchQuery } from './use-search-query.ts';

const FilterDialog = lazy(async () => ({
  default: (await withScriptTimeout(import('./filter-dialog.tsx'))).FilterDialog,
}));

export default function HomePage() {
  const { t } = useTranslation(['portal-search', 'portal-card', 'choices']);
  const { filters, sort, change } = useSearchQuery();
  const [filtering, setFiltering] = useState(false);
  const [opening, startOpening] = useTransition();
  const filterButton = useRef<HTMLButtonElement>(null);
  const chosen = SEARCH_FILTERS.filter((filter) => filter !== 'fullName' && filters[filter]);

  /** For a button that goes away with the filter that it removes. */
  function drop(dropped: Filters) {
    change(dropped);
    filterButton.current?.focus();
  }

  return (
    <Page width="wide" title={t('title')} actions={<SavedSearchesButton />}>
      <OwnProfileNotice />
      <div className={styles.tools}>
        <SearchBox
          value={filters.fullName ?? ''}
          onSearch={(fullName) => change({ fullName }, { replace: true })}
        />
        <Button
          ref={filterButton}
          icon={<SlidersHorizontal />}
          busy={opening}
          aria-haspopup="dialog"
          onClick={() => startOpening(() => setFiltering(true))}
        >
          {t('filters')}
        </Button>
        <SelectField
          hideLabel
          label={t('sort.label')}
          options={SEARCH_SORTS.map((value) => ({ value, label: t(`sort.${value}`) }))}
          value={sort}
          onChange={(event) => change({ sort: event.target.value })}
        />
      </div>
      {chosen.length > 0 && <FilterChips filters={filters} shown={chosen} onChange={drop} />}
      <SearchResults filters={filters} sort={sort} onChange={drop} />
      <Suspense>
        {filtering && (
          <FilterDialog filters={filters} onApply={change} onClose={() => setFiltering(false)} />
        )}
      </Suspense>
    </Page>
  );
}
