import { useTranslation } from 'react-i18next';
import {
  formatListed,
  useTodayCounts,
} from '#console/renderer/entities/follow-up/use-today-counts.ts';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import styles from './dashboard.module.css';
import { Total } from './totals.tsx';

export function TodayCounts() {
  const { t } = useTranslation('console-today');
  const { data, error, mutate } = useTodayCounts();
  if (!data) return <LoadingOrError error={error} onRetry={mutate} />;
  const counts = { ...data, followUps: data.mine };
  const ofEveryone = t('ofEveryone', { number: formatListed(data.everyone) });
  return (
    <div className={styles.today}>
      {(['followUps', 'interests', 'renewals', 'stuck'] as const).map((list) => {
        const count = counts[list];
        return (
          count !== null && (
            <Total
              key={list}
              label={t(`list.${list}`)}
              figure={formatListed(count)}
              note={list === 'followUps' && data.everyone > count ? ofEveryone : undefined}
              to="/admin/today"
            />
          )
        );
      })}
    </div>
  );
}
