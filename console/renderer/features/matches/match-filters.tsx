import { useTranslation } from 'react-i18next';
import { FilterChips, FilterFields, type Filter } from '#console/renderer/common/filters.tsx';
import { ProfileFilters } from '#console/renderer/entities/member/profile-filters.tsx';
import { namesInForce, type Filters } from '#shared/ui/filters/filters.ts';
import { useFilterLabels } from '#shared/ui/filters/use-filter-labels.ts';
import { useFilterNames } from '#shared/ui/filters/use-filter-names.ts';
import { Card } from '#shared/ui/card.tsx';

interface MatchFiltersProps {
  open: boolean;
  forFamily: boolean;
  filters: Filters;
  onChange: (changes: Partial<Record<string, string | string[]>>) => void;
}

export function MatchFilters({ open, forFamily, filters, onChange }: MatchFiltersProps) {
  const { t } = useTranslation('console-matches');
  const { filterLabel } = useFilterLabels();
  const offered = useFilterNames(forFamily ? 'member' : 'staff');
  const { fullName, ...others } = filters;
  const byName: Filter<'fullName'>[] = [{ name: 'fullName', label: t('name'), kind: 'text' }];
  const shared = { filters: byName, values: { fullName: fullName?.[0] }, onChange };

  return (
    <>
      {open && (
        <Card>
          <FilterFields {...shared}>
            <ProfileFilters
              offered={offered.filter((name) => name !== 'fullName')}
              filters={others}
              onChange={onChange}
            />
          </FilterFields>
        </Card>
      )}
      <FilterChips
        {...shared}
        others={namesInForce(others).map((name) => ({ name, text: filterLabel(name, others) }))}
      />
    </>
  );
}
