import { CalendarDays } from 'lucide-react';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDate } from '#shared/domain/format.ts';
import { parseDate } from '#shared/domain/input/date.ts';
import { IconButton } from '#shared/ui/button.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import styles from './filters.module.css';
import { TypedFilter } from './typed-filter.tsx';

interface DateFilterProps {
  label: string;
  /** YYYY-MM-DD, or '' for none. */
  value: string;
  onChange: (day: string) => void;
}

/** Safari 15 cannot, and there the day is only typed. */
const CAN_SHOW_PICKER = 'showPicker' in HTMLInputElement.prototype;

/** Typed day first, which a browser's own date field is not when the computer is set to US English. */
export function DateFilter({ label, value, onChange }: DateFilterProps) {
  const { t } = useTranslation('console-tables');
  const calendar = useRef<HTMLInputElement>(null);
  return (
    <TypedFilter
      label={label}
      placeholder={t('datePattern')}
      value={value && formatDate(value, currentLanguage())}
      parse={parseDate}
      onChange={onChange}
      after={
        <span className={styles.calendar} hidden={!CAN_SHOW_PICKER}>
          <IconButton
            size="small"
            label={t('calendar', { label })}
            icon={<CalendarDays />}
            onClick={() => calendar.current?.showPicker()}
          />
          <input
            ref={calendar}
            type="date"
            tabIndex={-1}
            aria-hidden
            value={value}
            onChange={(event) => onChange(event.target.value)}
          />
        </span>
      }
    />
  );
}
