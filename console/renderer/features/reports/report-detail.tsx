import { useTranslation } from 'react-i18next';
import { MemberLink } from '#console/renderer/common/member-link.tsx';
import { useLanguage } from '#console/renderer/common/use-language.ts';
import type { Report } from '#shared/contracts/calls/reports.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { Card } from '#shared/ui/card.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import { ReportActions } from './report-actions.tsx';
import { ReportStatus } from './report-status.tsx';
import { ReportedConversation } from './reported-conversation.tsx';
import { ReportedMember } from './reported-member.tsx';
import styles from './reports.module.css';

export function ReportDetail({ report, onAnswering }: { report: Report; onAnswering: () => void }) {
  const { t } = useTranslation(['console-reports', 'review']);
  const language = useLanguage();
  const { member, reporter, outcome } = report;
  const when = (at: string) => formatInstant(at, language);

  return (
    <div className={styles.detail}>
      <Card className={styles.report} aria-label={t('chosen')}>
        <div className={styles.row}>
          <h2>{t(`review:category.${report.category}`)}</h2>
          <ReportStatus report={report} />
        </div>
        {report.description && <blockquote>{report.description}</blockquote>}
        <dl className={styles.facts}>
          <div>
            <dt>{t('about')}</dt>
            <dd>
              <MemberLink member={member} />
            </dd>
          </div>
          {reporter && (
            <div>
              <dt>{t('reporter')}</dt>
              <dd>
                <MemberLink member={reporter} />
              </dd>
            </div>
          )}
          <div>
            <dt>{t('received')}</dt>
            <dd>{when(report.createdAt)}</dd>
          </div>
          <div>
            <dt>{t('deadline')}</dt>
            <dd>{when(report.dueAt)}</dd>
          </div>
        </dl>
        {report.hasConversation && <ReportedConversation reportId={report.id} />}
        {report.hidPhotos && !outcome && <Notice tone="warning">{t('hidPhotos')}</Notice>}
        {outcome ? (
          <Notice title={t('closedBy', { by: outcome.by, at: when(outcome.at) })}>
            {outcome.note}
          </Notice>
        ) : (
          <ReportActions report={report} onAnswering={onAnswering} />
        )}
      </Card>
      {member.id && <ReportedMember userId={member.id} reportId={report.id} />}
    </div>
  );
}
