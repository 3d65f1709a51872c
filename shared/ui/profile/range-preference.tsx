import { useTranslation } from 'react-i18next';
import type { Range } from '#shared/domain/input/range.ts';
import {
  readRange,
  readReversedRange,
  writeRange,
  type RangePreference,
} from '#shared/domain/preferences/ranges.ts';
import { Button } from '../button.tsx';
import { SelectField } from '../select-field.tsx';
import styles from './details-fields.module.css';
import { useDetailField, type DetailsForm } from './use-details-form.ts';
import { usePreferenceText } from './use-preference-text.ts';

const counting = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

const STEPS: Record<RangePreference, number[]> = {
  PPAge: counting(18, 75),
  PPHeight: counting(48, 84).map((inches) => Math.round(inches * 2.54)),
  PPAnnualIncome: [...counting(1, 10), 12, 15, 20, 25, 30, 40, 50, 75, 100].map(
    (lakhs) => lakhs * 100_000,
  ),
};

export function RangePreferenceInput({
  form,
  field,
}: {
  form: DetailsForm;
  field: RangePreference;
}) {
  const { t } = useTranslation(['profile', 'fields', 'validation']);
  const { figureLabel } = usePreferenceText();
  const { value, setValue, note, input } = useDetailField(form, field);
  const text = value ?? '';
  const reversed = readReversedRange(field, text);
  const range = reversed ?? readRange(field, text);

  function choose(end: keyof Range, chosen: string) {
    setValue(writeRange(field, { ...range, [end]: chosen ? Number(chosen) : undefined }));
  }

  function endInput(end: keyof Range) {
    const figure = range?.[end];
    // A figure that was typed, such as 7.5 lakh, takes its place among the steps.
    const others = STEPS[field].filter(
      (step) => figure === undefined || figureLabel(field, step) !== figureLabel(field, figure),
    );
    const figures = figure === undefined ? others : [...others, figure].sort((a, b) => a - b);
    return (
      <SelectField
        {...(end === 'min' && input)}
        {...(end === 'min' && reversed && { error: t('validation:rangeReversed') })}
        label={t(`range.${end}`)}
        placeholder={t('any')}
        options={figures.map((step) => ({ value: String(step), label: figureLabel(field, step) }))}
        value={figure ?? ''}
        onChange={(event) => choose(end, event.target.value)}
      />
    );
  }

  return (
    <fieldset className={styles.range}>
      <legend>{t(`fields:${field}`)}</legend>
      {endInput('min')}
      {endInput('max')}
      {!range && (
        <div className={styles.ownWords}>
          <p>{t('ownWords', { text })}</p>
          <Button variant="ghost" size="small" onClick={() => setValue('')}>
            {t('removeWords')}
          </Button>
        </div>
      )}
      {note && <div className={styles.fullWidth}>{note}</div>}
    </fieldset>
  );
}
