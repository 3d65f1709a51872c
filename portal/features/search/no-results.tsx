import { SearchX } from 'lucide-react';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useMember } from '#portal/entities/member/use-member.ts';
import type { Input } from '#shared/contracts/table.ts';
import { Button } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { FilterChips } from './filter-chips.tsx';
import styles from './search.module.css';
import { NO_FILTERS, type Filters } from './search-address.ts';

export function NoResults({
  filters,
  onChange,
}: {
  filters: Filters;
  onChange: (change: Filters) => void;
}) {
  const { t } = useTranslation('portal-search');
  const { withheld } = useMember();
  const filtered = Object.keys(filters).length > 0;
  const hints = usePost(
    '/user/searchHints',
    filtered ? (filters as Input<'/user/searchHints'>) : null,
  );
  const drop = hints.data?.drop ?? [];

  // The notice above the page gives the true reason.
  if (withheld) return null;
  if (!filtered)
    return (
      <EmptyState icon={<SearchX />} title={t('empty.nobodyYet')}>
        {t('empty.comeBack')}
      </EmptyState>
    );
  return (
    <EmptyState
      icon={<SearchX />}
      title={t('empty.title')}
      action={
        <Button variant="secondary" onClick={() => onChange(NO_FILTERS)}>
          {t('clearAll')}
        </Button>
      }
    >
      <div className={styles.hints}>
        {!hints.isLoading && <p>{drop.length > 0 ? t('empty.dropOne') : t('empty.dropSeveral')}</p>}
        <Suspense>
          {drop.length > 0 && <FilterChips filters={filters} shown={drop} onChange={onChange} />}
        </Suspense>
      </div>
    </EmptyState>
  );
}
