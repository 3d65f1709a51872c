import { useTranslation } from 'react-i18next';
import type { Report } from '#shared/contracts/calls/moderation.ts';
import { ReportStatus } from './report-status.tsx';
import styles from './reports.module.css';

interface ReportListProps {
  reports: Report[];
  chosen: Report | undefined;
  onChoose: (id: string) => void;
}

export function ReportList({ reports, chosen, onChoose }: ReportListProps) {
  const { t } = useTranslation(['console-reports', 'review']);
  return (
    <ul className={styles.list} aria-label={t('title')}>
      {reports.map((report) => (
        <li key={report.id}>
          <button
            type="button"
            aria-current={report.id === chosen?.id}
            onClick={() => onChoose(report.id)}
          >
            <strong>{report.member.fullName ?? report.member.profileNumber}</strong>
            <span>{t(`review:category.${report.category}`)}</span>
            <ReportStatus report={report} />
          </button>
        </li>
      ))}
    </ul>
  );
}
