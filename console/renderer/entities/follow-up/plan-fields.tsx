import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { addDays, dayInIndia } from '#shared/domain/calendar.ts';
import { formatDate } from '#shared/domain/format.ts';
import { Button } from '#shared/ui/button.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { SelectField } from '#shared/ui/select-field.tsx';
import { TextField } from '#shared/ui/text-field.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { useGet } from '#shared/ui/use-call.ts';
import styles from './follow-up.module.css';

const DAYS_AHEAD = { today: 0, tomorrow: 1, threeDays: 3, week: 7 };

export const today = () => dayInIndia(Date.now());
export const typedDay = (day: string) => formatDate(day, currentLanguage());
export const typedDayIn = (days: number) => typedDay(addDays(today(), days));

type DayFieldProps = ComponentProps<typeof TextField> & {
  onPick: (typed: string) => void;
  /** The words of a button that empties the field. */
  none?: string;
};

/** A day that is typed, or chosen with one press. */
export function DayField({ onPick, none, ...field }: DayFieldProps) {
  const { t } = useTranslation(['console-today', 'console-tables']);
  const picks = (Object.keys(DAYS_AHEAD) as (keyof typeof DAYS_AHEAD)[]).map((name) => ({
    label: t(`when.${name}`) as string,
    typed: typedDayIn(DAYS_AHEAD[name]),
  }));
  if (none) picks.push({ label: none, typed: '' });
  return (
    <div className={styles.day}>
      <TextField autoComplete="off" placeholder={t('console-tables:datePattern')} {...field} />
      <div className={styles.picks}>
        {picks.map(({ label, typed }) => (
          <Button key={label} variant="secondary" size="small" onClick={() => onPick(typed)}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** Give it a `value`: its options arrive after the form has set its default. */
export function ColleagueField(field: Omit<ComponentProps<typeof SelectField>, 'options'>) {
  const { data, error, mutate } = useGet('/admin/colleagues', {});
  if (error && !data) return <ErrorState error={error} onRetry={mutate} />;
  const options = data?.colleagues.map(({ id, name }) => ({ value: id, label: name })) ?? [];
  return <SelectField {...field} options={options} />;
}
