import { useTranslation } from 'react-i18next';
import { formatIncomeShort } from '#shared/domain/format.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { parseRange } from '#shared/domain/input/range.ts';
import type { SearchFilter } from '#shared/profile/search.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import { currentLanguage } from '#shared/ui/texts.ts';

export function useFilterLabels() {
  const { t } = useTranslation(['portal-search', 'fields']);
  const { labelOf } = useChoices();

  function rangeLabel(value: string, show: (end: number) => string): string {
    const range = parseRange(value);
    if (!range.ok) return value;
    const [from, to] = [range.value.min, range.value.max].map((end) =>
      end === undefined ? '' : show(end),
    );
    if (!to) return t('range.atLeast', { from });
    if (!from) return t('range.atMost', { to });
    return from === to ? to : `${from} – ${to}`;
  }

  function valueLabel(filter: SearchFilter, value: string): string {
    if (filter === 'age') return rangeLabel(value, String);
    if (filter === 'height') return rangeLabel(value, formatHeight);
    if (filter === 'minPoints') return t('range.atLeast', { from: value });
    if (filter === 'income')
      return rangeLabel(value, (rupees) => formatIncomeShort(rupees, currentLanguage()));
    return filter === 'fullName' ? value : labelOf(filter as never, value);
  }

  const nameOf = (filter: SearchFilter) => fieldLabel(t, filter as never, 'short');
  const filterLabel = (filter: SearchFilter, value: string) =>
    `${nameOf(filter)}: ${valueLabel(filter, value)}`;

  return { nameOf, valueLabel, filterLabel };
}
