import type { ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { formatHeight } from '#shared/domain/input/height.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import styles from './filter-dialog.module.css';
import { endsOf, rangeOf, RANGES, type Ends, type RangeFilter } from './ranges.ts';
import { useFilterLabels } from './use-filter-labels.ts';

/** Every inch from 4′0″ to 7′0″. */
const HEIGHTS = Array.from({ length: 37 }, (_, index) => formatHeight((48 + index) * 2.54)).map(
  (value) => ({ value, label: value }),
);

interface RangeFieldProps {
  filter: RangeFilter;
  ends: Ends;
  onChange: (ends: Ends) => void;
  /** Whether a fault is pointed out yet. */
  checked: boolean;
}

export function RangeField({ filter, ends, onChange, checked }: RangeFieldProps) {
  const { t } = useTranslation(['portal-search', 'validation']);
  const { nameOf, valueLabel } = useFilterLabels();
  const range = rangeOf(filter, ends);
  const { presets } = RANGES[filter];
  const faultyEnd = rangeOf(filter, { ...ends, to: '' }).ok ? 'to' : 'from';

  function endInput(end: keyof Ends) {
    const input = {
      label: t(`range.${end}`),
      value: ends[end],
      error:
        checked && !range.ok && end === faultyEnd ? t(`validation:${range.problem}`) : undefined,
      onChange: (event: ChangeEvent<{ value: string }>) =>
        onChange({ ...ends, [end]: event.target.value }),
    };
    if (filter === 'height')
      return <SelectField {...input} options={HEIGHTS} placeholder={t('any')} />;
    if (filter === 'age') return <TextField {...input} inputMode="numeric" autoComplete="off" />;
    const income = RANGES.income.parse(ends[end], end);
    const reading = income.ok && valueLabel('income', String(income.value));
    return (
      <TextField
        {...input}
        autoComplete="off"
        placeholder={t('range.incomeExample')}
        hint={reading}
      />
    );
  }

  return (
    <fieldset className={styles.range}>
      <legend>{nameOf(filter)}</legend>
      {presets.length > 0 && (
        <ChoiceGroup
          hideLabel
          label={t('range.presets')}
          className={styles.presets}
          options={['', ...presets].map((value) => ({
            value,
            label: value ? valueLabel(filter, value) : t('any'),
          }))}
          value={range.ok ? range.value : []}
          onChange={(event) => onChange(endsOf(filter, event.target.value))}
        />
      )}
      {endInput('from')}
      {endInput('to')}
    </fieldset>
  );
}
