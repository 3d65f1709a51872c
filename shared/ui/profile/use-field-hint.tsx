import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import {
  formatIncomeShort,
  formatLongDate,
  formatRupees,
  formatTime,
} from '#shared/domain/format.ts';
import { parseDate } from '#shared/domain/input/date.ts';
import { formatHeight, parseHeight } from '#shared/domain/input/height.ts';
import { parseIncome } from '#shared/domain/input/income.ts';
import type { Parsed } from '#shared/domain/input/parsed.ts';
import { parseTime } from '#shared/domain/input/time.ts';
import type { Field } from '#shared/profile/fields.ts';
import { currentLanguage } from '../texts.ts';
import styles from './details-fields.module.css';

const ifParsed = <T,>(parsed: Parsed<T>, show: (value: T) => string) =>
  parsed.ok ? show(parsed.value) : undefined;

/** An example of what to type, which gives way to how the typed text was read. */
export function useFieldHint({ name, kind }: Field, typed: string | null): ReactNode {
  const { t } = useTranslation(['profile', 'fields']);
  const language = currentLanguage();

  function readingOf(text: string) {
    switch (kind) {
      case 'date':
        return ifParsed(parseDate(text), (day) => formatLongDate(day, language));
      case 'time':
        return ifParsed(parseTime(text), (time) => formatTime(time, language));
      case 'height':
        return ifParsed(parseHeight(text), (cm) => t('height', { feet: formatHeight(cm), cm }));
      case 'income':
        return ifParsed(parseIncome(text), (rupees) => {
          const [whole, short] = [formatRupees(rupees), formatIncomeShort(rupees, language)];
          return t('perYear', { income: whole === short ? whole : `${whole} (${short})` });
        });
      default:
        return undefined;
    }
  }

  const example = t(`fields:${name}_hint`, { defaultValue: '' });
  if (!example) return undefined;
  const reading = typed ? readingOf(typed) : undefined;
  return (
    <span aria-live="polite" className={reading && styles.reading}>
      {reading ? t('readAs', { reading }) : example}
    </span>
  );
}
