import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatLongDate, formatTime } from '#shared/domain/format.ts';
import { parseDate } from '#shared/domain/input/date.ts';
import { formatHeight, parseHeight } from '#shared/domain/input/height.ts';
import {
  formatIncome,
  incomeOf,
  incomeSpan,
  isForeignIncome,
  type Income,
} from '#shared/domain/income.ts';
import { parseCountry } from '#shared/domain/input/country.ts';
import { parseOwnIncome } from '#shared/domain/input/own-income.ts';
import { countryCode, countryLabel } from '#shared/domain/places/countries.ts';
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

  function incomeReading(income: Income) {
    const [whole, short] = [formatIncome(income), formatIncome(income, language)];
    const yearly = t('perYear', { income: whole === short ? whole : `${whole} (${short})` });
    if (!isForeignIncome(income)) return yearly;
    const { min, max } = incomeSpan(income);
    const rupees = formatIncome(incomeOf({ currency: 'INR', from: min, to: max }), language);
    return t('countedAs', { income: yearly, rupees });
  }

  function readingOf(text: string) {
    switch (kind) {
      case 'date':
        return ifParsed(parseDate(text), (day) => formatLongDate(day, language));
      case 'time':
        return ifParsed(parseTime(text), (time) => formatTime(time, language));
      case 'height':
        return ifParsed(parseHeight(text), (cm) => t('height', { feet: formatHeight(cm), cm }));
      case 'income':
        return ifParsed(parseOwnIncome(text), incomeReading);
      case 'country':
        // A name from the list needs no reading.
        return countryCode(text)
          ? undefined
          : ifParsed(parseCountry(text), (country) => countryLabel(country, language));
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
