import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { formatWhen } from '#console/renderer/common/format.ts';
import { ConsentNotice } from '#console/renderer/entities/rights/consent-notice.tsx';
import { isReviewer } from '#console/renderer/common/roles.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import { approvalObstacle } from './approval-obstacle.ts';
import { Changes, WaitingChanges } from './changes.tsx';
import { IdentityNotices } from './identity-notices.tsx';
import styles from './profile.module.css';
import { SharedSignIn } from './shared-sign-in.tsx';
import { ShownAsChecked } from './shown-as-checked.tsx';

/** What staff should know before they decide or answer the phone. */
export function CaseNotices({ reviewCase }: { reviewCase: ReviewCase }) {
  const { t } = useTranslation(['console-case', 'review']);
  const reviewer = isReviewer(useStaff());
  const { member, claim, lastDecision, changes, openReports } = reviewCase;
  const { status, suspension, photoDetails } = member;
  const decided = lastDecision && {
    by: lastDecision.by,
    at: formatWhen(lastDecision.at),
  };
  const obstacle = approvalObstacle(reviewCase);
  // An overturned rejection approves whatever was saved since.
  const hasChanged = changes && (changes.fields.length > 0 || changes.photos || changes.document);
  const showChanges = status === 'PENDING' || (status === 'REJECT' && hasChanged);
  const isOnOfficeCard = member.officeRun && status === 'ACTIVE';
  const typeIsMissing = photoDetails?.adharCard && !photoDetails.documentType;

  return (
    <>
      {claim && !claim.mine && <Notice tone="warning">{t('claimed', { by: claim.by })}</Notice>}
      {obstacle && <Notice tone="warning">{t(`review:cannotApprove.${obstacle}`)}</Notice>}
      {member.waitingChanges.length > 0 && <WaitingChanges changes={member.waitingChanges} />}
      <SharedSignIn others={reviewCase.sharesSignInWith} />
      <IdentityNotices reviewCase={reviewCase} />
      {suspension && (
        <Notice tone="warning" title={t('suspended', { at: formatWhen(suspension.since) })}>
          <span className={styles.typed}>{suspension.reason}</span>
        </Notice>
      )}
      {openReports > 0 && reviewer && (
        <Notice tone="warning">
          <Link to={`/admin/reports?userId=${encodeURIComponent(member.id)}`}>
            {t('openReports', { number: openReports })}
          </Link>
        </Notice>
      )}
      {!member.officeRun && <ConsentNotice userId={member.id} />}
      {typeIsMissing && <Notice tone="warning">{t('missing.documentType')}</Notice>}
      {decided && lastDecision.status === 'REJECT' && (
        <Notice
          tone={status === 'REJECT' ? 'warning' : 'info'}
          title={status === 'REJECT' ? t('decided.REJECT', decided) : t('lastRejected', decided)}
        >
          {lastDecision.reason && t(`review:reason.${lastDecision.reason}`)}
          {lastDecision.note && <q className={styles.typed}>{lastDecision.note}</q>}
        </Notice>
      )}
      {decided && lastDecision.status === 'ACTIVE' && !isOnOfficeCard && (
        <Notice tone={status === 'ACTIVE' ? 'success' : 'info'}>
          {status === 'ACTIVE' ? t('decided.ACTIVE', decided) : t('lastApproved', decided)}
          {status === 'ACTIVE' && <ShownAsChecked checks={reviewCase.checks} />}
        </Notice>
      )}
      {changes && showChanges && <Changes changes={changes} now={member.userDetails} />}
    </>
  );
}
