import { useTranslation } from 'react-i18next';
import { MemberLink } from '#console/renderer/entities/member/member-link.tsx';
import type { Report } from '#shared/contracts/calls/moderation.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { OtherReports } from './other-reports.tsx';

/** What stands in for the profile once the reported account is deleted. */
export function DeletedMember({ report }: { report: Report }) {
  const { t } = useTranslation('console-reports');
  return (
    <>
      {report.cameBackAs.map((member) => (
        <Notice key={member.profileNumber} tone="danger" title={t('deleted.cameBack')}>
          <MemberLink member={member} />
          {member.fullName && ` (${member.profileNumber})`}. {t('deleted.actOnIt')}
        </Notice>
      ))}
      <OtherReports report={report} />
    </>
  );
}
