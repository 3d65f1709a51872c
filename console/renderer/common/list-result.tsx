import { SearchX } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { Card } from '#shared/ui/card.tsx';
import { EmptyState } from '#shared/ui/empty-state.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import styles from './list-result.module.css';
import { Pager } from './pager.tsx';

const DEFAULT_PAGE_SIZE = 10;
const PAGE_SIZES = [DEFAULT_PAGE_SIZE, 25, 50, 100, 200];

interface ListResultProps {
  call: { error?: unknown; mutate: () => unknown };
  isEmpty: boolean;
  /** Shown when there is nothing at all. */
  empty: ReactNode;
  /** Given while a filter is on: then an empty list only means that nothing matches. */
  onClear?: () => void;
  children: ReactNode;
}

/** A list's table, or the reason why there is none. */
export function ListResult({ call, isEmpty, empty, onClear, children }: ListResultProps) {
  if (call.error) {
    return (
      <Card>
        <ErrorState error={call.error} onRetry={call.mutate} />
      </Card>
    );
  }
  if (!isEmpty) return children;
  return <Card role="status">{onClear ? <NoMatch onClear={onClear} /> : empty}</Card>;
}

function NoMatch({ onClear }: { onClear: () => void }) {
  const { t } = useTranslation('console-tables');
  return (
    <EmptyState
      icon={<SearchX />}
      title={t('noMatch.title')}
      action={
        <Button variant="secondary" onClick={onClear}>
          {t('noMatch.showAll')}
        </Button>
      }
    >
      {t('noMatch.text')}
    </EmptyState>
  );
}

interface ListPagerProps {
  page?: number | null;
  pageSize?: number | null;
  total: number;
  /** `total` still belongs to the previous filters. */
  busy: boolean;
  onChange: (changes: { page?: number; pageSize?: number }, options?: { replace: boolean }) => void;
}

export function ListPager({ total, busy, onChange, ...address }: ListPagerProps) {
  const { t } = useTranslation('console-tables');
  const page = address.page ?? 0;
  const pageSize = address.pageSize ?? DEFAULT_PAGE_SIZE;
  const sizes = [...new Set([...PAGE_SIZES, pageSize])].sort((a, b) => a - b);

  // A deletion or an old link can leave the address past the end.
  const lastPage = Math.max(0, Math.ceil(total / pageSize) - 1);
  const pastEnd = !busy && page > lastPage;
  const showLastPage = useEffectEvent(() => onChange({ page: lastPage }, { replace: true }));
  useEffect(() => {
    if (pastEnd) showLastPage();
  }, [pastEnd]);

  return (
    <Pager
      page={page}
      pageSize={pageSize}
      total={total}
      onPage={(next) => onChange({ page: next })}
    >
      {total > DEFAULT_PAGE_SIZE && (
        <SelectField
          label={t('pageSize')}
          hideLabel
          className={styles.pageSize}
          options={sizes.map((size) => ({ value: String(size), label: t('perPage', { size }) }))}
          value={pageSize}
          onChange={({ target }) => onChange({ pageSize: Number(target.value) })}
        />
      )}
    </Pager>
  );
}
