import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { EDUCATION_LEVELS } from '#shared/domain/education-levels.ts';
import { FIELD, isField } from '#shared/profile/fields.ts';
import { isFlagFilter, isRangeFilter } from '#shared/profile/search.ts';
import { Checkbox } from '../checkbox.tsx';
import { ChoiceGroup } from '../choice-group.tsx';
import { useChoices } from '../profile/use-choices.ts';
import { SelectField } from '../select-field.tsx';
import type { FilterName } from './filters.ts';
import { ListFilter } from './list-filter.tsx';
import { RangeFilter } from './range-filter.tsx';
import type { FilterForm } from './use-filter-form.ts';
import { useFilterLabels } from './use-filter-labels.ts';

/** Each of these values means "this or more", so one is enough. */
const MINIMUMS: Partial<Record<FilterName, readonly string[]>> = {
  minPoints: ['18', '21', '25', '28', '33'],
  educationLevel: EDUCATION_LEVELS,
};

/** A longer list would crowd a phone's screen if all of it were in sight. */
const MOST_BUTTONS = 6;

interface FilterControlProps {
  form: FilterForm;
  name: FilterName;
  /** Every control is then one line high, as in the console, where a flag can also be a No. */
  dense?: boolean;
  hint?: ReactNode;
  /** It cannot be set. If it is in force, it can still be taken off. */
  unusable?: boolean;
}

/** The control of any filter. What it is like follows from the table of fields. */
export function FilterControl({ form, name, dense, hint, unusable }: FilterControlProps) {
  const { t } = useTranslation('filters');
  const { nameOf, valueLabel, ownFieldOf } = useFilterLabels();
  const { optionsOf } = useChoices();
  const field = form.field(name);
  const { values, choose } = field;
  const input = { label: nameOf(name), hint, disabled: unusable && values.length === 0 };

  if (isFlagFilter(name) && !dense)
    return (
      <Checkbox
        {...input}
        checked={values.length > 0}
        onChange={({ target }) => choose(target.checked ? ['true'] : [])}
      />
    );
  if (name === 'age' || isRangeFilter(name)) return <RangeFilter {...{ name, field, dense }} />;

  function listed(): { offered: readonly string[]; closed: boolean } {
    if (isFlagFilter(name)) return { offered: ['true', 'false'], closed: true };
    if (isField(name)) {
      const { kind, choices } = FIELD[name];
      return {
        // No one who is married can join.
        offered: optionsOf(name).flatMap(({ value }) => (value === 'Married' ? [] : value)),
        closed: choices !== undefined && kind !== 'text',
      };
    }
    const { kind, choices = [] } = ownFieldOf(name) ?? {};
    const offered = choices.flatMap(({ key, removed }) => (removed ? [] : key));
    return { offered: MINIMUMS[name] ?? offered, closed: name in MINIMUMS || kind === 'choice' };
  }

  const { offered, closed } = listed();
  // A link may bring a value that is not offered, and it must be in sight too.
  const options = [...new Set([...offered, ...values])].map((value) => ({
    value,
    label: valueLabel(name, value),
  }));

  if ((name in MINIMUMS || isFlagFilter(name)) && values.length <= 1)
    return (
      <SelectField
        {...input}
        placeholder={t('any')}
        options={options}
        value={values[0] ?? ''}
        onChange={({ target }) => choose(target.value ? [target.value] : [])}
      />
    );
  if (closed && offered.length <= MOST_BUTTONS && !dense)
    return (
      <ChoiceGroup
        {...input}
        multiple
        options={options}
        value={values}
        onChange={({ target: { value, checked } }) =>
          choose(checked ? [...values, value] : values.filter((other) => other !== value))
        }
      />
    );
  return <ListFilter {...input} {...{ name, field, options, closed, dense }} />;
}
