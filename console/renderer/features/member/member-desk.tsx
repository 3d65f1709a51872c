import { useTranslation } from 'react-i18next';
import { mayPressApprove } from '#console/renderer/entities/case/approval-obstacle.ts';
import { CandidateDialog } from '#console/renderer/entities/case/candidate-dialog.tsx';
import { CaseFacts } from '#console/renderer/entities/case/case-facts.tsx';
import { CaseFile } from '#console/renderer/entities/case/case-file.tsx';
import { DecisionButtons } from '#console/renderer/entities/case/decision-buttons.tsx';
import { Desk } from '#console/renderer/entities/case/desk.tsx';
import { documentSides } from '#console/renderer/entities/case/documents.ts';
import { KeysHelp } from '#console/renderer/entities/case/keys-help.tsx';
import { RejectDialog } from '#console/renderer/entities/case/reject-dialog.tsx';
import { isInDoubt } from '#console/renderer/entities/case/send-decision.ts';
import { useImagesSeen } from '#console/renderer/entities/case/use-images-seen.ts';
import { IntroductionsCard } from '#console/renderer/entities/introduction/introductions-card.tsx';
import { CallsCard } from '#console/renderer/entities/follow-up/calls-card.tsx';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { RightsCard } from '#console/renderer/entities/rights/rights-card.tsx';
import { SignInCard } from '#console/renderer/entities/takeover/sign-in-card.tsx';
import { isReviewer } from '#console/renderer/common/roles.ts';
import { useStaff } from '#console/renderer/common/use-staff.ts';
import type { ReviewCase } from '#shared/contracts/records/review-case.ts';
import { mayDecide } from '#shared/domain/member-state.ts';
import { failureMessage } from '#shared/ui/failure.ts';
import { Notice } from '#shared/ui/notice.tsx';
import { MemberActions } from './member-actions.tsx';
import styles from './member.module.css';
import { ProfileAndDealings } from './profile-and-dealings.tsx';
import { useClaim } from './use-claim.ts';
import { useDecision } from './use-decision.ts';

interface MemberDeskProps {
  reviewCase: ReviewCase;
  refreshing: boolean;
}

export function MemberDesk(props: MemberDeskProps) {
  const reviewer = isReviewer(useStaff());
  const complete = props.reviewCase.member.status !== null;
  return reviewer && complete ? <DecidingDesk {...props} /> : <PlainDesk {...props} />;
}

function DecidingDesk({ reviewCase, refreshing }: MemberDeskProps) {
  const { t } = useTranslation(['console-member', 'console-case']);
  const { member } = reviewCase;
  const claim = useClaim(reviewCase);
  const { seen, settled, onShown } = useImagesSeen(member);
  const decision = useDecision(reviewCase);
  const { approve, reject, rejecting, setRejecting, asking, busy, failure } = decision;
  const approvable = mayDecide(member.status, 'ACTIVE') && member.nextStep !== 'payment';
  // The office mostly sees an original, and keeps no copy to fill half of the page with.
  const withDocument = !member.officeRun || documentSides(member).length > 0;
  const idle = !busy && !refreshing;

  return (
    <Desk
      title={memberName(member)}
      windowTitle={member.profileNumber}
      facts={<CaseFacts member={member} />}
      tools={
        <>
          <KeysHelp
            desk={withDocument}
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
      {withDocument ? (
        <CaseFile reviewCase={{ ...reviewCase, claim }} onShown={onShown}>
          <IntroductionsCard member={member} />
          <CallsCard member={member} />
          <SignInCard member={member} />
          <RightsCard member={member} />
        </CaseFile>
      ) : (
        <ProfileAndDealings reviewCase={{ ...reviewCase, claim }} onShown={onShown} />
      )}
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
function PlainDesk({ reviewCase }: MemberDeskProps) {
  const { member } = reviewCase;
  return (
    <Desk
      title={memberName(member)}
      windowTitle={member.profileNumber}
      facts={<CaseFacts member={member} />}
      tools={<MemberActions member={member} />}
    >
      <ProfileAndDealings reviewCase={reviewCase} />
    </Desk>
  );
}
