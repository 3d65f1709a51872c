import { useTranslation } from 'react-i18next';
import { CaseFacts } from '#console/renderer/common/case/case-facts.tsx';
import { CaseNotices } from '#console/renderer/common/case/case-notices.tsx';
import { Details } from '#console/renderer/common/case/details.tsx';
import { Identity } from '#console/renderer/common/case/identity.tsx';
import { Timeline } from '#console/renderer/common/case/timeline.tsx';
import { useLanguage } from '#console/renderer/common/use-language.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { Card } from '#shared/ui/card.tsx';
import { ErrorState } from '#shared/ui/error-state.tsx';
import { Spinner } from '#shared/ui/loading.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { ReportStatus } from './report-status.tsx';
import styles from './reports.module.css';

interface ReportedMemberProps {
  userId: string;
  reportId: string;
}

/** The profile, its other reports and its history. The document is on the member's own page. */
export function ReportedMember({ userId, reportId }: ReportedMemberProps) {
  const { t } = useTranslation(['console-reports', 'console-case']);
  const { data, error, mutate } = usePost('/admin/user/get', { userId });
  if (!data) return error ? <ErrorState error={error} onRetry={mutate} /> : <Spinner page />;
  return (
    <div className={styles.member}>
      <Card className={styles.profile}>
        <div className={styles.row}>
          <h2>{t('console-case:profile')}</h2>
          <CaseFacts member={data.member} />
        </div>
        <Identity member={data.member} />
        <CaseNotices reviewCase={{ ...data, openReports: 0 }} />
        <Details member={data.member} />
      </Card>
      <div className={styles.detail}>
        <Card aria-label={t('others.title')}>
          <h2>{t('others.title')}</h2>
          <OtherReports userId={userId} reportId={reportId} />
        </Card>
        <Card aria-label={t('console-case:history.title')}>
          <h2>{t('console-case:history.title')}</h2>
          <Timeline userId={userId} />
        </Card>
      </div>
    </div>
  );
}

function OtherReports({ userId, reportId }: ReportedMemberProps) {
  const { t } = useTranslation(['console-reports', 'review']);
  const language = useLanguage();
  const { data, error, mutate } = usePost('/admin/reports', { userId, pageSize: 50 });
  if (!data) return error ? <ErrorState error={error} onRetry={mutate} /> : <Spinner />;
  const others = data.reports.filter(({ id }) => id !== reportId);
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
          <small>{formatInstant(report.createdAt, language)}</small>
        </li>
      ))}
    </ul>
  );
}
