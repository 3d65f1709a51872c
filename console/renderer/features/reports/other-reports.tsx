import { useTranslation } from 'react-i18next';
import type { Report } from '#shared/contracts/calls/moderation.ts';
import { Card } from '#shared/ui/card.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { formatWhen } from '#console/renderer/common/format.ts';
import { ReportStatus } from './report-status.tsx';
import styles from './reports.module.css';
import { useLiveQueue } from './use-chosen.ts';

export function OtherReports({ report: { id, member } }: { report: Report }) {
  const { t } = useTranslation(['console-reports', 'review']);
  const input = { profileNumber: member.profileNumber, pageSize: 50 };
  const { data, error, mutate } = usePost('/admin/reports', input, useLiveQueue());

  function content() {
    if (!data) return error ? <ErrorState error={error} onRetry={mutate} /> : <Spinner />;
    const others = data.reports.filter((report) => report.id !== id);
    if (others.length === 0) return <p>{t('others.none')}</p>;
    return (
      <ul className={styles.others}>
        {others.map((report) => (
          <li key={report.id}>
            <div className={styles.row}>
              <strong>{t(`review:category.${report.category}`)}</strong>
              <ReportStatus report={report} />
            </div>
            <p>{report.description}</p>
            <small>{formatWhen(report.createdAt)}</small>
          </li>
        ))}
      </ul>
    );
  }

  return (
    <Card aria-label={t('others.title')}>
      <h2>{t('others.title')}</h2>
      {content()}
    </Card>
  );
}
