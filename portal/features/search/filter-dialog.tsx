import { useState, type ChangeEvent, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { useMember } from '#portal/entities/member/use-member.ts';
import { FIELD, isField, type DetailField } from '#shared/profile/fields.ts';
import {
  FILTERS_AFTER_APPROVAL,
  SEARCH_FILTERS,
  type SearchFilter,
} from '#shared/profile/search.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { PickField } from '#shared/ui/profile/pick-field.tsx';
import { useChoices } from '#shared/ui/profile/use-choices.ts';
import { SelectField } from '#shared/ui/select-field.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import styles from './filter-dialog.module.css';
import { PointsFilter } from './filter-points.tsx';
import { RangeField } from './range-field.tsx';
import { endsOf, rangeOf, RANGES } from './ranges.ts';
import { useFilterLabels } from './use-filter-labels.ts';
import { NO_FILTERS, type Filters } from './search-address.ts';

const RANGE_FILTERS = ['age', 'income', 'height'] as const;
const VALUE_FILTERS = SEARCH_FILTERS.filter(
  (filter): filter is SearchFilter & DetailField => isField(filter) && !(filter in RANGES),
);

interface FilterDialogProps {
  filters: Filters;
  onApply: (filters: Filters) => void;
  onClose: () => void;
}

export function FilterDialog({ filters, onApply, onClose }: FilterDialogProps) {
  const { t } = useTranslation(['portal-search', 'profile', 'fields', 'validation']);
  const { labelOf } = useChoices();
  const { nameOf } = useFilterLabels();
  const approved = useMember().state === 'active';
  const isOffered = (filter: SearchFilter) => approved || !FILTERS_AFTER_APPROVAL.includes(filter);
  const [chosen, setChosen] = useState(filters);
  const [ranges, setRanges] = useState({
    age: endsOf('age', filters.age),
    income: endsOf('income', filters.income),
    height: endsOf('height', filters.height),
  });
  const [checked, setChecked] = useState(false);
  const choose = (change: Filters) => setChosen({ ...chosen, ...change });

  function finish(result: Filters) {
    onApply({ ...result, fullName: filters.fullName });
    onClose();
  }

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const result = { ...chosen };
    for (const filter of RANGE_FILTERS) {
      const range = rangeOf(filter, ranges[filter]);
      if (!range.ok) {
        const form = event.currentTarget;
        flushSync(() => setChecked(true));
        return form.querySelector<HTMLElement>('[aria-invalid]')?.focus();
      }
      result[filter] = range.value;
    }
    finish(result);
  }

  function control(name: (typeof VALUE_FILTERS)[number]) {
    const { kind, choices, length } = FIELD[name];
    const input = { label: nameOf(name), value: chosen[name] ?? '' };
    const set = (value: string) => choose({ [name]: value });
    const onChange = (event: ChangeEvent<{ value: string }>) => set(event.target.value);
    if (!choices) return <TextField key={name} {...input} maxLength={length} onChange={onChange} />;
    const options = choices
      .filter((value) => value !== 'Married')
      .map((value) => ({ value, label: labelOf(name, value) }));
    return kind === 'text' ? (
      <PickField key={name} {...input} options={options} maxLength={length} onChange={set} />
    ) : (
      <SelectField
        key={name}
        {...input}
        placeholder={t('any')}
        options={options}
        onChange={onChange}
      />
    );
  }

  return (
    <Dialog open wide title={t('filters')} onClose={onClose}>
      <form noValidate className={styles.form} onSubmit={submit}>
        <div className={styles.fields}>
          {RANGE_FILTERS.map((filter) => (
            <RangeField
              key={filter}
              filter={filter}
              ends={ranges[filter]}
              checked={checked}
              onChange={(ends) => setRanges({ ...ranges, [filter]: ends })}
            />
          ))}
          {VALUE_FILTERS.filter(isOffered).map(control)}
          <PointsFilter
            value={chosen.minPoints ?? ''}
            onChange={(minPoints) => choose({ minPoints })}
          />
        </div>
        <DialogActions>
          <Button variant="secondary" onClick={() => finish(NO_FILTERS)}>
            {t('clearAll')}
          </Button>
          <Button type="submit">{t('apply')}</Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
