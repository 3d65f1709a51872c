import { Columns3, ListFilter } from 'lucide-react';
import { useId, useRef } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import { useHistoryState } from '#shared/ui/history-state.ts';
import { Button } from '#shared/ui/button.tsx';
import { namesInForce, type Filters } from '#shared/ui/filters/filters.ts';
import { useFilterLabels } from '#shared/ui/filters/use-filter-labels.ts';
import { useFilterNames } from '#shared/ui/filters/use-filter-names.ts';
import type { AddressChanges } from '#console/renderer/common/address.ts';
import { FilterChips, FilterFields } from '#console/renderer/common/filters.tsx';
import { formatCount } from '#console/renderer/common/format.ts';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import { ProfileFilters } from '#console/renderer/entities/member/profile-filters.tsx';
import { ColumnChoice } from './column-choice.tsx';
import styles from './lists.module.css';
import { MEMBER_COLUMNS, type MemberColumn } from './member-columns.tsx';
import { SearchBox } from './search-box.tsx';
import { isProfileFilter } from './use-list-address.ts';
import type { MemberFilter } from './use-member-filters.ts';

interface ListToolbarProps {
  query: ListQuery;
  filters: MemberFilter[];
  profileFilters: Filters;
  /** Missing until the server has answered for these very filters. */
  total: number | undefined;
  columns: MemberColumn[];
  onChange: (changes: AddressChanges<ListQuery>, options?: { replace: boolean }) => void;
  /** `null` asks for the list's usual columns. */
  onColumns: (columns: MemberColumn[] | null) => void;
}

type Panel = 'filters' | 'columns';

export function ListToolbar(props: ListToolbarProps) {
  const { query, filters, profileFilters, total, columns, onChange, onColumns } = props;
  const { t } = useTranslation('console-lists');
  const [open, setOpen] = useHistoryState<Panel | null>('panel', null);
  const panelId = useId();
  const words = query.fullName ?? '';
  const offered = useFilterNames('staff').filter(isProfileFilter);
  const { filterLabel } = useFilterLabels();
  const finder = useRef<HTMLInputElement>(null);

  useHotkeys({
    f() {
      flushSync(() => setOpen('filters'));
      finder.current?.focus();
    },
  });

  const opener = (panel: Panel) =>
    ({
      variant: 'secondary',
      'aria-expanded': open === panel,
      'aria-controls': panelId,
      onClick: () => setOpen(open === panel ? null : panel),
    }) as const;

  return (
    <>
      <div className={styles.toolbar}>
        <SearchBox
          value={words}
          // Refining a search adds no step to Back.
          onSearch={(fullName) => onChange({ fullName }, { replace: words !== '' })}
        />
        {total !== undefined && (
          <p className={styles.total}>{t('total', { count: total, total: formatCount(total) })}</p>
        )}
        <Button icon={<ListFilter />} aria-keyshortcuts="f" {...opener('filters')}>
          {t('filter.open')}
        </Button>
        <Button icon={<Columns3 />} {...opener('columns')}>
          {t('columns.open')}
        </Button>
      </div>
      <div id={panelId} className={styles.panel} hidden={!open}>
        {open === 'filters' && (
          <FilterFields filters={filters} values={query} onChange={onChange}>
            <ProfileFilters {...{ offered, finder, onChange }} filters={profileFilters} />
          </FilterFields>
        )}
        {open === 'columns' && (
          <>
            <ColumnChoice
              label={t('columns.label')}
              columns={MEMBER_COLUMNS}
              chosen={columns}
              onChange={onColumns}
            />
            <Button variant="ghost" size="small" onClick={() => onColumns(null)}>
              {t('columns.reset')}
            </Button>
          </>
        )}
      </div>
      <FilterChips
        filters={filters}
        values={query}
        onChange={onChange}
        others={namesInForce(profileFilters).map((name) => ({
          name,
          text: filterLabel(name, profileFilters),
        }))}
      />
    </>
  );
}
