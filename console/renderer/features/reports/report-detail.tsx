import { useTranslation } from 'react-i18next';
import { formatWhen } from '#console/renderer/common/format.ts';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import type { Report } from '#shared/contracts/calls/moderation.ts';
import { Card } from '#shared/ui/card.tsx';
import { GivenFacts } from '#shared/ui/given-facts.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { DeletedMember } from './deleted-member.tsx';
import { ReportActions } from './report-actions.tsx';
import { ReportStatus } from './report-status.tsx';
import { ReportedConversation } from './reported-conversation.tsx';
import { ReportedMember } from './reported-member.tsx';
import styles from './reports.module.css';

export function ReportDetail({ report, onClosed }: { report: Report; onClosed: () => void }) {
  const { t } = useTranslation(['console-reports', 'review']);
  const { member, reporter, outcome } = report;
  const facts = [
    [t('about'), <MemberLink key="about" member={member} />],
    [t('reporter'), reporter && <MemberLink key="reporter" member={reporter} />],
    [t('received'), formatWhen(report.createdAt)],
    [t('deadline'), formatWhen(report.dueAt)],
  ] as const;

  return (
    <div className={styles.detail}>
      <Card className={styles.report} aria-label={t('chosen')}>
        <div className={styles.row}>
          <h2>{t(`review:category.${report.category}`)}</h2>
          <ReportStatus report={report} />
        </div>
        {report.description && <blockquote>{report.description}</blockquote>}
        <GivenFacts className={styles.facts} facts={facts} />
        {report.hasConversation && <ReportedConversation reportId={report.id} />}
        {report.hidPhotos && member.id && !outcome && (
          <Notice tone="warning">{t('hidPhotos')}</Notice>
        )}
        {outcome && (
          <Notice title={t('closedBy', { by: outcome.by, at: formatWhen(outcome.at) })}>
            {outcome.note}
          </Notice>
        )}
        <ReportActions report={report} onClosed={onClosed} />
      </Card>
      {member.id ? (
        <ReportedMember userId={member.id} report={report} />
      ) : (
        <DeletedMember report={report} />
      )}
    </div>
  );
}
