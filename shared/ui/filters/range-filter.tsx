import type { ChangeEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { formatHeight } from '#shared/domain/input/height.ts';
import { accept } from '#shared/domain/input/parsed.ts';
import { ChoiceGroup } from '../choice-group.tsx';
import { classNames } from '../class-names.ts';
import { SelectField } from '../select-field.tsx';
import { TextField } from '../text-field.tsx';
import type { FilterName } from './filters.ts';
import styles from './filters.module.css';
import { endsOf, rangeKindOf, rangeOf, type Ends } from './ranges.ts';
import type { FilterField } from './use-filter-form.ts';
import { useFilterLabels } from './use-filter-labels.ts';

/** Every inch from 4′0″ to 7′0″. */
const HEIGHTS = Array.from({ length: 37 }, (_, index) => formatHeight((48 + index) * 2.54));

const valuesOf = (range: string) => (range ? [range] : []);

interface RangeFilterProps {
  name: FilterName;
  field: FilterField;
  dense?: boolean;
}

export function RangeFilter({ name, field, dense }: RangeFilterProps) {
  const { t } = useTranslation(['filters', 'validation']);
  const { nameOf, valueLabel } = useFilterLabels();
  const { presets, parse } = rangeKindOf(name);
  const { values, boxes, fault } = field;
  const ends = boxes ? { from: boxes[0] ?? '', to: boxes[1] ?? '' } : endsOf(name, values[0]);
  const range = rangeOf(name, ends);
  const faultyEnd = rangeOf(name, { ...ends, to: '' }).ok ? 'to' : 'from';

  function change(changed: Ends) {
    const read = rangeOf(name, changed);
    const reading = read.ok ? accept(valuesOf(read.value)) : read;
    // A height is picked, so there is no more typing to wait for.
    if (name === 'height' && reading.ok) return field.choose(reading.value);
    field.type({ boxes: [changed.from, changed.to], reading, faultShown: name === 'height' });
  }

  function endInput(end: keyof Ends) {
    const label = t(`range.${end}`);
    const input = {
      label,
      hideLabel: dense,
      value: ends[end],
      error: fault && end === faultyEnd ? t(`validation:${fault}`) : undefined,
      onChange: (event: ChangeEvent<{ value: string }>) =>
        change({ ...ends, [end]: event.target.value }),
    };
    if (name === 'height') {
      const heights = new Set([...HEIGHTS, ...valuesOf(ends[end])]);
      const options = [...heights].map((value) => ({ value, label: value }));
      return <SelectField {...input} options={options} placeholder={dense ? label : t('any')} />;
    }
    const text = { ...input, autoComplete: 'off', placeholder: dense ? label : undefined };
    if (name !== 'income') return <TextField {...text} inputMode="numeric" />;
    if (dense) return <TextField {...text} />;
    const income = parse(ends[end], end);
    const reading = income.ok && valueLabel(name, String(income.value));
    return <TextField {...text} placeholder={t('range.incomeExample')} hint={reading} />;
  }

  return (
    <fieldset className={classNames(styles.range, dense && styles.dense)}>
      <legend>{nameOf(name)}</legend>
      {presets.length > 0 && !dense && (
        <ChoiceGroup
          hideLabel
          label={t('range.presets')}
          className={styles.presets}
          options={['', ...presets].map((value) => ({
            value,
            label: value ? valueLabel(name, value) : t('any'),
          }))}
          value={range.ok ? range.value : []}
          onChange={(event) => field.choose(valuesOf(event.target.value))}
        />
      )}
      {endInput('from')}
      {endInput('to')}
    </fieldset>
  );
}
