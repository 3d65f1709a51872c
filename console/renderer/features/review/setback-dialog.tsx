import { useTranslation } from 'react-i18next';
import { isInDoubt } from '#console/renderer/common/case/send-decision.ts';
import { memberName } from '#console/renderer/common/member-name.ts';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import type { QueueWork } from './use-queue.ts';

/**
 * A dialog, because it stops the keys: a case that came back by itself could take the press that
 * was meant for the one on screen.
 */
export function SetbackDialog({ work: { setbacks, decisions } }: { work: QueueWork }) {
  const { t } = useTranslation(['console-review', 'ui']);
  const [setback] = setbacks;
  if (!setback) return null;
  const { about, fresh, error } = setback;
  const inDoubt = isInDoubt(error);
  const mayRetry = fresh && (inDoubt || fresh.member.version === about.member.version);
  const reopen = () => decisions.reopen(setback);

  return (
    <Dialog
      key={about.member.id}
      open
      title={t(inDoubt ? 'setback.inDoubt' : 'setback.title', { name: memberName(about.member) })}
      onClose={reopen}
    >
      <p>{fresh ? failureMessage(error) : t('setback.gone')}</p>
      <DialogActions>
        {mayRetry ? (
          <>
            <Button variant="secondary" onClick={reopen}>
              {t('setback.back')}
            </Button>
            <Button data-autofocus onClick={() => decisions.retry(setback)}>
              {t('ui:retry')}
            </Button>
          </>
        ) : (
          <Button data-autofocus onClick={reopen}>
            {fresh ? t('setback.showFresh') : t('setback.carryOn')}
          </Button>
        )}
      </DialogActions>
    </Dialog>
  );
}
