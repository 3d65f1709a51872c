import { useTranslation } from 'react-i18next';
import { mayPressApprove } from '#console/renderer/entities/case/approval-obstacle.ts';
import { CandidateDialog } from '#console/renderer/entities/case/candidate-dialog.tsx';
import { CaseFacts } from '#console/renderer/entities/case/case-facts.tsx';
import { CaseFile } from '#console/renderer/entities/case/case-file.tsx';
import { CaseNotices } from '#console/renderer/entities/case/case-notices.tsx';
import { DecisionButtons } from '#console/renderer/entities/case/decision-buttons.tsx';
import { Desk } from '#console/renderer/entities/case/desk.tsx';
import { Details } from '#console/renderer/entities/case/details.tsx';
import { Identity } from '#console/renderer/entities/case/identity.tsx';
import { KeysHelp } from '#console/renderer/entities/case/keys-help.tsx';
import { Pane, Panes } from '#console/renderer/entities/case/panes.tsx';
import { RejectDialog } from '#console/renderer/entities/case/reject-dialog.tsx';
import { isInDoubt } from '#console/renderer/entities/case/send-decision.ts';
import { Timeline } from '#console/renderer/entities/case/timeline.tsx';
import { useImagesSeen } from '#console/renderer/entities/case/use-images-seen.ts';
import { IntroductionsCard } from '#console/renderer/entities/introduction/introductions-card.tsx';
import { CallsCard } from '#console/renderer/entities/follow-up/calls-card.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { OfficeCard } from '#console/renderer/entities/office/office-card.tsx';
import { RightsCard } from '#console/renderer/entities/rights/rights-card.tsx';
import { isReviewer } from '#console/renderer/common/roles.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import { mayDecide } from '#shared/domain/member-state.ts';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { MemberActions } from './member-actions.tsx';
import styles from './member.module.css';
import { useClaim } from './use-claim.ts';
import { useDecision } from './use-decision.ts';
import { SignInCard } from '#console/renderer/entities/takeover/sign-in-card.tsx';

interface MemberDeskProps {
  reviewCase: ReviewCase;
  refreshing: boolean;
}

export function MemberDesk(props: MemberDeskProps) {
  const reviewer = isReviewer(useStaff());
  const complete = props.reviewCase.member.status !== null;
  return reviewer && complete ? <DeskWithDocument {...props} /> : <DeskWithHistory {...props} />;
}

function DeskWithDocument({ reviewCase, refreshing }: MemberDeskProps) {
  const { t } = useTranslation(['console-member', 'console-case']);
  const { member } = reviewCase;
  const claim = useClaim(reviewCase);
  const { seen, settled, onShown } = useImagesSeen(member);
  const decision = useDecision(reviewCase);
  const { approve, reject, rejecting, setRejecting, asking, busy, failure } = decision;
  const approvable = mayDecide(member.status, 'ACTIVE') && member.nextStep !== 'payment';
  const idle = !busy && !refreshing;

  return (
    <Desk
      title={memberName(member)}
      windowTitle={member.profileNumber}
      facts={<CaseFacts member={member} />}
      tools={
        <>
          <KeysHelp
            desk
            keys={[
              ['A', t('console-case:approve')],
              ['R', t('console-case:keys.reject')],
              ['U', t('console-case:keys.undo')],
              ['E', t('edit.open')],
            ]}
          />
          <MemberActions member={member} />
        </>
      }
      actions={
        <DecisionButtons
          approve={
            approvable
              ? { ready: idle && seen && mayPressApprove(reviewCase), act: approve }
              : undefined
          }
          reject={
            mayDecide(member.status, 'REJECT')
              ? { ready: idle && settled, act: () => setRejecting(member) }
              : undefined
          }
        />
      }
    >
      {failure !== undefined && (
        <Notice
          tone="danger"
          className={styles.failure}
          title={t(isInDoubt(failure) ? 'inDoubt' : 'notSaved')}
        >
          {failureMessage(failure)}
        </Notice>
      )}
      <CaseFile reviewCase={{ ...reviewCase, claim }} onShown={onShown}>
        <SignInCard member={member} />
        <IntroductionsCard member={member} />
        <CallsCard member={member} />
        <RightsCard member={member} />
      </CaseFile>
      {asking && (
        <CandidateDialog
          member={asking}
          onApprove={(way) => decision.approveAgreed(asking, way)}
          onClose={() => decision.setAsking(undefined)}
        />
      )}
      {rejecting && (
        <RejectDialog
          draft={`rejection ${rejecting.id}`}
          title={t('console-case:rejection.title', { name: memberName(rejecting) })}
          language={rejecting.language}
          onReject={(rejection) => reject(rejecting, rejection)}
          onClose={() => setRejecting(undefined)}
        />
      )}
    </Desk>
  );
}

/** For support staff, and for a profile with nothing to decide yet. */
function DeskWithHistory({ reviewCase }: MemberDeskProps) {
  const { t } = useTranslation('console-case');
  const { member } = reviewCase;
  return (
    <Desk
      title={memberName(member)}
      windowTitle={member.profileNumber}
      facts={<CaseFacts member={member} />}
      tools={<MemberActions member={member} />}
    >
      <Panes
        id="sobat-member"
        left={
          <Pane aria-label={t('profile')}>
            <Identity member={member} />
            <CaseNotices reviewCase={reviewCase} />
            <OfficeCard member={member} />
            <IntroductionsCard member={member} />
            <Details accountFirst member={member} />
            <SignInCard member={member} />
            <RightsCard member={member} />
          </Pane>
        }
        right={
          <Pane aria-label={t('history.title')}>
            <CallsCard member={member} />
            <h2>{t('history.title')}</h2>
            <Timeline userId={member.id} />
          </Pane>
        }
      />
    </Desk>
  );
}
