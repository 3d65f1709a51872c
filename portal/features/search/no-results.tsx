import { SearchX } from 'lucide-react';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useMember } from '#portal/entities/member/use-member.ts';
import { Button } from '#shared/ui/button.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { FilterChips } from '#portal/entities/search/filter-chips.tsx';
import styles from './search.module.css';
import {
  clearing,
  namesInForce,
  requestOf,
  searchFilterOf,
  type Filters,
} from '#shared/ui/filters/filters.ts';

export function NoResults({
  filters,
  onChange,
}: {
  filters: Filters;
  onChange: (change: Filters) => void;
}) {
  const { t } = useTranslation('portal-search');
  const { withheld } = useMember();
  const inForce = namesInForce(filters);
  const filtered = inForce.length > 0;
  const hints = usePost('/user/searchHints', filtered ? requestOf(filters) : null);
  const drop = (hints.data?.drop ?? []).flatMap((hint) => {
    const named = inForce.filter((name) => searchFilterOf(name) === hint);
    // The owner's fields have one hint between them, which does not say that any one would do.
    return named.length === 1 ? named : [];
  });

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
        <Button variant="secondary" onClick={() => onChange(clearing(inForce))}>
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
