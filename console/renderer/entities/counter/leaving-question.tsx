import { useTranslation } from 'react-i18next';
import { useBlocker } from 'react-router-dom';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { useAskBeforeClosing } from '#shared/ui/use-ask-before-closing.ts';

/** While it is mounted, asks before the page is left. Typed text is a draft, but files are not. */
export function LeavingQuestion() {
  const { t } = useTranslation('console-counter');
  useAskBeforeClosing(true);
  // The page replaces its own address when a new person is saved.
  const { state, proceed, reset } = useBlocker(
    ({ historyAction }) => String(historyAction) !== 'REPLACE',
  );
  if (state !== 'blocked') return null;
  return (
    <Dialog open title={t('leaving.title')} onClose={reset}>
      <p>{t('leaving.text')}</p>
      <DialogActions>
        <Button variant="secondary" data-autofocus onClick={reset}>
          {t('leaving.stay')}
        </Button>
        <Button variant="danger" onClick={proceed}>
          {t('leaving.leave')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
