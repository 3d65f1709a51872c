import { clearing, type FilterName, type Filters } from '#shared/ui/filters/filters.ts';
import { useFilterLabels } from '#shared/ui/filters/use-filter-labels.ts';
import { RemovableChips } from '#shared/ui/removable-chips.tsx';

interface FilterChipsProps {
  filters: Filters;
  /** Which of the filters get a chip. */
  shown: FilterName[];
  onChange: (change: Filters) => void;
}

/** It waits for the texts of filters, which a search with none does without. */
export function FilterChips({ filters, shown, onChange }: FilterChipsProps) {
  const { filterLabel } = useFilterLabels();
  return (
    <RemovableChips
      items={shown}
      labelOf={(name) => filterLabel(name, filters)}
      onRemove={(name) => onChange(clearing([name]))}
    />
  );
}
