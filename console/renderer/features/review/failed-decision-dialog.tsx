import { useTranslation } from 'react-i18next';
import { isInDoubt } from '#console/renderer/entities/case/send-decision.ts';
import { memberName } from '#console/renderer/entities/member/member-name.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import type { QueueWork } from './use-queue.ts';

/**
 * A dialog, because it blocks the shortcut keys. If the failed case reopened by itself, it could
 * receive a key press meant for the case on screen.
 */
export function FailedDecisionDialog({
  work: { failedDecisions, decisions },
}: {
  work: QueueWork;
}) {
  const { t } = useTranslation(['console-review', 'ui']);
  const [failedDecision] = failedDecisions;
  if (!failedDecision) return null;
  const { about, fresh, error } = failedDecision;
  const inDoubt = isInDoubt(error);
  const mayRetry = fresh && (inDoubt || fresh.member.version === about.member.version);
  const reopen = () => decisions.reopen(failedDecision);

  return (
    <Dialog
      key={about.member.id}
      open
      title={t(inDoubt ? 'failedDecision.inDoubt' : 'failedDecision.title', {
        name: memberName(about.member),
      })}
      onClose={reopen}
    >
      <p>{fresh ? failureMessage(error) : t('failedDecision.gone')}</p>
      <DialogActions>
        {mayRetry ? (
          <>
            <Button variant="secondary" onClick={reopen}>
              {t('failedDecision.back')}
            </Button>
            <Button data-autofocus onClick={() => decisions.retry(failedDecision)}>
              {t('ui:retry')}
            </Button>
          </>
        ) : (
          <Button data-autofocus onClick={reopen}>
            {fresh ? t('failedDecision.showFresh') : t('failedDecision.carryOn')}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
