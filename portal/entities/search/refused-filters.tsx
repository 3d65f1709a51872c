import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { clearing, type Filters } from '#shared/ui/filters/filters.ts';
import { useFilterLabels } from '#shared/ui/filters/use-filter-labels.ts';
import { Notice } from '#shared/ui/notice.tsx';
import type { refusalsIn } from './refusals.ts';

interface RefusedFiltersProps {
  refusals: ReturnType<typeof refusalsIn>;
  onChange: (change: Filters) => void;
}

/** For a link or a saved search with filters that cannot be used. The others are kept. */
export function RefusedFilters({ refusals, onChange }: RefusedFiltersProps) {
  const { t } = useTranslation('filters');
  const { nameOf } = useFilterLabels();
  const drop = () => onChange(clearing(refusals.map(({ name }) => name)));
  return (
    <Notice
      tone="warning"
      action={
        <Button variant="secondary" size="small" onClick={drop}>
          {t('searchWithout', { count: refusals.length })}
        </Button>
      }
    >
      {refusals.map(({ name, why }) => (
        <p key={name}>
          <b>{nameOf(name)}:</b> {why}
        </p>
      ))}
    </Notice>
  );
}
