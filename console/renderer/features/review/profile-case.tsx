import { UserRound } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { mayPressApprove } from '#console/renderer/entities/case/approval-obstacle.ts';
import { CandidateDialog } from '#console/renderer/entities/case/candidate-dialog.tsx';
import { CaseFacts } from '#console/renderer/entities/case/case-facts.tsx';
import { CaseFile } from '#console/renderer/entities/case/case-file.tsx';
import { DecisionButtons } from '#console/renderer/entities/case/decision-buttons.tsx';
import { Desk } from '#console/renderer/entities/case/desk.tsx';
import { KeysHelp } from '#console/renderer/entities/case/keys-help.tsx';
import { RejectDialog, type Rejection } from '#console/renderer/entities/case/reject-dialog.tsx';
import { sendDecision } from '#console/renderer/entities/case/send-decision.ts';
import { useImagesSeen } from '#console/renderer/entities/case/use-images-seen.ts';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { memberPath } from '#console/renderer/entities/member/member-path.ts';
import { useHotkeys } from '#console/renderer/common/use-hotkeys.ts';
import type { ReviewCase, Verdict } from '#shared/contracts/records/review-case.ts';
import type { AgreementMethod } from '#shared/domain/consents.ts';
import { IconButton } from '#shared/ui/button.tsx';
import { FailedDecisionDialog } from './failed-decision-dialog.tsx';
import { SkipButton } from './skip-button.tsx';
import type { QueueWork } from './use-queue.ts';

export function ProfileCase({ reviewCase, work }: { reviewCase: ReviewCase; work: QueueWork }) {
  const { t } = useTranslation(['console-review', 'console-case']);
  const navigate = useNavigate();
  const { member } = reviewCase;
  const { seen, settled, onShown } = useImagesSeen(member);
  const [rejecting, setRejecting] = useState(false);
  const [asking, setAsking] = useState(false);
  const name = memberName(member);

  function decide(status: Verdict, more?: Rejection | { candidateAgreed: AgreementMethod }) {
    const input = { userId: member.id, version: member.version, status, ...more };
    const send = () => sendDecision('/admin/user/update', input);
    work.decisions.make({ about: reviewCase, verdict: status, send });
  }

  const approve = () => (reviewCase.candidate === 'missing' ? setAsking(true) : decide('ACTIVE'));
  const openMember = () => navigate(memberPath(member.id));
  useHotkeys({ o: openMember });

  return (
    <Desk
      title={name}
      windowTitle={member.profileNumber}
      facts={<CaseFacts member={member} />}
      tools={
        <>
          <IconButton
            label={t('openMember')}
            icon={<UserRound />}
            aria-keyshortcuts="O"
            onClick={openMember}
          />
          <KeysHelp
            desk
            keys={[
              ['A', t('keys.approve')],
              ['R', t('console-case:keys.reject')],
              ['S', t('keys.skip')],
              ['U', t('console-case:keys.undo')],
              ['O', t('openMember')],
            ]}
          />
        </>
      }
      actions={
        <>
          <SkipButton onSkip={() => work.queue.skip(reviewCase)} />
          {/* Overturning another reviewer is for the member's own page, not for a quick key. */}
          {member.status === 'PENDING' && (
            <DecisionButtons
              approve={{
                ready: seen && !work.undoing && mayPressApprove(reviewCase),
                act: approve,
              }}
              reject={{ ready: settled && !work.undoing, act: () => setRejecting(true) }}
            />
          )}
        </>
      }
    >
      <CaseFile reviewCase={reviewCase} onShown={onShown} />
      {asking && (
        <CandidateDialog
          member={member}
          onApprove={(candidateAgreed) => decide('ACTIVE', { candidateAgreed })}
          onClose={() => setAsking(false)}
        />
      )}
      {rejecting && (
        <RejectDialog
          draft={`rejection ${member.id}`}
          title={t('console-case:rejection.title', { name })}
          language={member.language}
          onReject={(rejection) => decide('REJECT', rejection)}
          onClose={() => setRejecting(false)}
        />
      )}
      {!asking && !rejecting && <FailedDecisionDialog work={work} />}
    </Desk>
  );
}
