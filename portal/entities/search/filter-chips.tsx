import { X } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { clearing, type FilterName, type Filters } from '#shared/ui/filters/filters.ts';
import { useFilterLabels } from '#shared/ui/filters/use-filter-labels.ts';
import styles from './filter-chips.module.css';

interface FilterChipsProps {
  filters: Filters;
  /** Which of the filters get a chip. */
  shown: FilterName[];
  onChange: (change: Filters) => void;
}

/** It waits for the texts of filters, which a search with none does without. */
export function FilterChips({ filters, shown, onChange }: FilterChipsProps) {
  const { t } = useTranslation('filters');
  const { filterLabel } = useFilterLabels();
  return (
    <ul className={styles.chips}>
      {shown.map((name) => {
        const label = filterLabel(name, filters);
        return (
          <li key={name}>
            <Button
              variant="ghost"
              size="small"
              aria-label={t('remove', { filter: label })}
              onClick={() => onChange(clearing([name]))}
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
