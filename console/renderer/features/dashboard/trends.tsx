import { useTranslation } from 'react-i18next';
import { body, optional } from '#shared/contracts/schema/input.ts';
import { wholeNumber } from '#shared/contracts/schema/kinds.ts';
import { date } from '#shared/contracts/schema/profile-kinds.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Skeleton } from '#shared/ui/loading.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { useGet } from '#shared/ui/use-call.ts';
import { DateFilter } from '#console/renderer/common/date-filter.tsx';
import { UnreadableAddress } from '#console/renderer/common/filters.tsx';
import { useAddress } from '#console/renderer/common/use-address.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { ChartCard } from './chart-card.tsx';
import { chartsOf } from './charts.ts';
import styles from './dashboard.module.css';
import { DEFAULT_DAYS, lastDays, lengthOf, LONGEST_DAYS, PRESET_DAYS } from './period.ts';

/** A bookmark of `days` moves with the calendar; one of `from` and `to` stays put. */
const periodAddress = body({
  days: optional(wholeNumber(1, LONGEST_DAYS)),
  from: optional(date),
  to: optional(date),
});

const PLACEHOLDERS = [1, 2, 3, 4, 5, 6];

export function Trends({ today }: { today: string }) {
  const { t } = useTranslation(['console-dashboard', 'review']);
  const language = currentLanguage();
  const { role } = useStaff();
  const { values, unreadable, change } = useAddress(periodAddress);

  const preset = lastDays(values.days ?? DEFAULT_DAYS, values.to ?? today);
  const period = { from: values.from ?? preset.from, to: preset.to };
  const days = lengthOf(period);
  const possible = days >= 1 && days <= LONGEST_DAYS;
  const { data, error, isLoading, mutate } = useGet(
    '/admin/dashboard/trends',
    possible ? period : null,
    {
      keepPreviousData: true,
    },
  );

  return (
    <>
      <div className={styles.period}>
        <ChoiceGroup
          label={t('period.label')}
          options={PRESET_DAYS.map((value) => ({
            value: String(value),
            label: t('period.days', { days: value }),
          }))}
          value={period.to === today ? String(days) : ''}
          onChange={({ target }) => change({ days: target.value, from: null, to: null })}
        />
        <DateFilter
          label={t('period.from')}
          value={period.from}
          onChange={(from) => change({ to: period.to, from, days: null })}
        />
        <DateFilter
          label={t('period.to')}
          value={period.to}
          onChange={(to) => change({ from: period.from, to, days: null })}
        />
      </div>
      {unreadable && <UnreadableAddress />}
      {!possible && (
        <Notice tone="warning">{days < 1 ? t('period.backwards') : t('period.tooLong')}</Notice>
      )}
      {possible && error && <ErrorState error={error} onRetry={mutate} />}
      {possible && !error && (
        <div className={styles.charts} aria-busy={isLoading}>
          {data
            ? chartsOf(data, { t, language, role }).map((chart) => (
                <ChartCard key={chart.title} {...chart} />
              ))
            : PLACEHOLDERS.map((key) => <Skeleton key={key} height="17rem" />)}
        </div>
      )}
    </>
  );
}
