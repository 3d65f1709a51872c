import { useTranslation } from 'react-i18next';
import { EDUCATION_LEVELS } from '#shared/domain/education-levels.ts';
import { formatIncomeShort } from '#shared/domain/format.ts';
import { formatHeight } from '#shared/domain/input/height.ts';
import { parseRange } from '#shared/domain/input/range.ts';
import { isField } from '#shared/profile/fields.ts';
import { fieldLabel } from '#shared/profile/labels.ts';
import { nameIn } from '#shared/profile/named.ts';
import { answerLabel } from '#shared/profile/own-fields.ts';
import { isPlaceField } from '#shared/profile/places.ts';
import { isFlagFilter, isRangeFilter } from '#shared/profile/search.ts';
import { useAdditions } from '../profile/use-additions.ts';
import { useChoices } from '../profile/use-choices.ts';
import { usePlaces } from '../profile/use-places.ts';
import { currentLanguage } from '../texts.ts';
import { isOwnFilter, ownFilterName, type FilterName, type Filters } from './filters.ts';

export function useFilterLabels() {
  const { t } = useTranslation(['filters', 'fields', 'choices']);
  const { labelOf } = useChoices();
  const { placeLabel } = usePlaces();
  const { fields } = useAdditions();
  const language = currentLanguage();

  const ownFieldOf = (name: FilterName) => fields.find(({ key }) => ownFilterName(key) === name);

  function nameOf(name: FilterName): string {
    if (!isOwnFilter(name)) return fieldLabel(t, name, 'short');
    const ownField = ownFieldOf(name);
    return ownField ? nameIn(ownField, language) : t('unknownField');
  }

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

  function valueLabel(name: FilterName, value: string): string {
    if (name === 'height') return rangeLabel(value, formatHeight);
    if (name === 'income')
      return rangeLabel(value, (rupees) => formatIncomeShort(rupees, language));
    if (name === 'age' || isRangeFilter(name)) return rangeLabel(value, String);
    if (isFlagFilter(name))
      return value === 'false' ? t('no') : value === 'true' ? t('yes') : value;
    if (name === 'minPoints') return t('range.atLeast', { from: value });
    if (name === 'educationLevel') {
      const level = EDUCATION_LEVELS.find((each) => each === value);
      return level ? t(`choices:educationLevel.${level}`) : value;
    }
    if (isField(name)) return isPlaceField(name) ? placeLabel(value) : labelOf(name, value);
    const ownField = ownFieldOf(name);
    return ownField ? answerLabel(ownField, value, language) : value;
  }

  /** Such as "Caste: Maratha or Kunbi". A word joins the values, because they may hold commas. */
  function filterLabel(name: FilterName, filters: Filters): string {
    const values = filters[name] ?? [];
    const isOn = isFlagFilter(name) && values[0] === 'true';
    // Until the owner's fields have arrived, a choice is only a key.
    if (isOn || (isOwnFilter(name) && !ownFieldOf(name))) return nameOf(name);
    const labels = values.map((value) => valueLabel(name, value));
    return `${nameOf(name)}: ${labels.join(` ${t('or')} `)}`;
  }

  return { nameOf, valueLabel, filterLabel, ownFieldOf };
}
