import { useTranslation } from 'react-i18next';
import { Page } from '#portal/common/page.tsx';
import { FilterButton } from '#portal/entities/search/filter-button.tsx';
import { FilterChips } from '#portal/entities/search/filter-chips.tsx';
import { useDropping } from '#portal/entities/search/use-dropping.ts';
import { useSearchQuery } from '#portal/entities/search/use-search-query.ts';
import { SEARCH_SORTS } from '#shared/profile/search.ts';
import { namesInForce } from '#shared/ui/filters/filters.ts';
import { SelectField } from '#shared/ui/select-field.tsx';
import { OwnProfileNotice } from './own-profile-notice.tsx';
import { SavedSearchesButton } from './saved-searches-button.tsx';
import { SearchBox } from './search-box.tsx';
import { SearchResults } from './search-results.tsx';
import styles from './search.module.css';

export default function HomePage() {
  const { t } = useTranslation(['portal-search', 'portal-card', 'choices']);
  const { filters, sort, change, sortBy } = useSearchQuery();
  const { filterButton, drop } = useDropping(change);
  const chosen = namesInForce(filters).filter((name) => name !== 'fullName');

  return (
    <Page width="wide" title={t('title')} actions={<SavedSearchesButton />}>
      <OwnProfileNotice />
      <div className={styles.tools}>
        <SearchBox
          value={filters.fullName?.[0] ?? ''}
          onSearch={(name) => change({ fullName: name ? [name] : [] }, { replace: true })}
        />
        <FilterButton
          ref={filterButton}
          filters={filters}
          countedBy="/user/searchCount"
          onChange={change}
        />
        <SelectField
          hideLabel
          label={t('sort.label')}
          options={SEARCH_SORTS.map((value) => ({ value, label: t(`sort.${value}`) }))}
          value={sort}
          onChange={(event) => sortBy(event.target.value)}
        />
      </div>
      {chosen.length > 0 && <FilterChips filters={filters} shown={chosen} onChange={drop} />}
      <SearchResults filters={filters} sort={sort} onChange={drop} />
    </Page>
  );
}
