import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { SearchFilter } from '#shared/profile/search.ts';
import { Button } from '#shared/ui/button.tsx';
import styles from './search.module.css';
import { useFilterLabels } from './use-filter-labels.ts';
import type { Filters } from './search-address.ts';

interface FilterChipsProps {
  filters: Filters;
  /** Which of the filters get a chip. */
  shown: SearchFilter[];
  onChange: (change: Filters) => void;
}

/** It waits for the `fields` texts, which a search with no filters does without. */
export function FilterChips({ filters, shown, onChange }: FilterChipsProps) {
  const { t } = useTranslation('portal-search');
  const { filterLabel } = useFilterLabels();
  return (
    <ul className={styles.chips}>
      {shown.map((filter) => {
        const label = filterLabel(filter, filters[filter] ?? '');
        return (
          <li key={filter}>
            <Button
              variant="ghost"
              size="small"
              className={styles.chip}
              aria-label={t('removeFilter', { filter: label })}
              onClick={() => onChange({ [filter]: '' })}
            >
              <span>{label}</span>
              <X />
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
