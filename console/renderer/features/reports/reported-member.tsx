import { useTranslation } from 'react-i18next';
import { CaseFacts } from '#console/renderer/entities/case/case-facts.tsx';
import { CaseNotices } from '#console/renderer/entities/case/case-notices.tsx';
import { Details } from '#console/renderer/entities/case/details.tsx';
import { Identity } from '#console/renderer/entities/case/identity.tsx';
import { RemovePhotoButton } from '#console/renderer/entities/case/remove-photo-dialog.tsx';
import { Timeline } from '#console/renderer/entities/case/timeline.tsx';
import type { Report } from '#shared/contracts/calls/moderation.ts';
import { Card } from '#shared/ui/card.tsx';
import { LoadingOrError } from '#shared/ui/error-state.tsx';
import { usePost } from '#shared/ui/use-call.ts';
import { OtherReports } from './other-reports.tsx';
import styles from './reports.module.css';

/** The profile, its other reports and its history. The document is on the member's own page. */
export function ReportedMember({ userId, report }: { userId: string; report: Report }) {
  const { t } = useTranslation('console-case');
  const { data, error, mutate } = usePost('/admin/user/get', { userId });
  if (!data) return <LoadingOrError error={error} onRetry={mutate} />;
  return (
    <div className={styles.member}>
      <Card className={styles.profile}>
        <div className={styles.row}>
          <h2>{t('profile')}</h2>
          <CaseFacts member={data.member} />
        </div>
        <Identity member={data.member} />
        <RemovePhotoButton member={data.member} />
        <CaseNotices reviewCase={{ ...data, openReports: 0 }} />
        <Details member={data.member} />
      </Card>
      <div className={styles.detail}>
        <OtherReports report={report} />
        <Card aria-label={t('history.title')}>
          <h2>{t('history.title')}</h2>
          <Timeline userId={userId} />
        </Card>
      </div>
    </div>
  );
}
