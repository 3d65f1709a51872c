import { Columns3, ListFilter } from 'lucide-react';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListQuery } from '#shared/contracts/calls/directory.ts';
import { useHistoryState } from '#shared/ui/history-state.ts';
import { Button } from '#shared/ui/button.tsx';
import type { AddressChanges } from '#console/renderer/common/address.ts';
import { FilterChips, FilterFields } from '#console/renderer/common/filters.tsx';
import { ColumnChoice } from './column-choice.tsx';
import styles from './lists.module.css';
import { MEMBER_COLUMNS, type MemberColumn } from './member-columns.tsx';
import { SearchBox } from './search-box.tsx';
import type { MemberFilter } from './use-member-filters.ts';

interface ListToolbarProps {
  query: ListQuery;
  filters: MemberFilter[];
  columns: MemberColumn[];
  onChange: (changes: AddressChanges<ListQuery>, options?: { replace: boolean }) => void;
  /** `null` asks for the list's usual columns. */
  onColumns: (columns: MemberColumn[] | null) => void;
}

type Panel = 'filters' | 'columns';

export function ListToolbar({ query, filters, columns, onChange, onColumns }: ListToolbarProps) {
  const { t } = useTranslation('console-lists');
  const [open, setOpen] = useHistoryState<Panel | null>('panel', null);
  const panelId = useId();
  const words = query.fullName ?? '';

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
        <Button icon={<ListFilter />} {...opener('filters')}>
          {t('filter.open')}
        </Button>
        <Button icon={<Columns3 />} {...opener('columns')}>
          {t('columns.open')}
        </Button>
      </div>
      <div id={panelId} className={styles.panel} hidden={!open}>
        {open === 'filters' && (
          <FilterFields filters={filters} values={query as never} onChange={onChange} />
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
      <FilterChips filters={filters} values={query as never} onChange={onChange} />
    </>
  );
}
