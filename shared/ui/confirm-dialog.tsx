import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button.tsx';
import { Dialog, DialogActions } from './dialog.tsx';
import { Notice } from './notice.tsx';
import { useSubmit } from './use-submit.ts';

interface Question {
  onClose: () => void;
  confirmLabel: string;
  danger?: boolean;
  /** The dialog is busy until this settles. It closes on success and shows a failure in place. */
  onConfirm: () => unknown;
  children: ReactNode;
}

export function ConfirmDialog({
  open,
  title,
  ...question
}: Question & { open: boolean; title: string }) {
  return (
    <Dialog open={open} title={title} onClose={question.onClose}>
      <Confirmation {...question} />
    </Dialog>
  );
}

function Confirmation({ onClose, confirmLabel, danger, onConfirm, children }: Question) {
  const { t } = useTranslation('ui');
  const { busy, failure, onSubmit } = useSubmit(async () => {
    await onConfirm();
    onClose();
  });

  return (
    <>
      {children}
      {failure && <Notice tone="danger">{failure}</Notice>}
      <DialogActions>
        <Button variant="secondary" data-autofocus onClick={onClose}>
          {t('cancel')}
        </Button>
        <Button variant={danger ? 'danger' : 'primary'} busy={busy} onClick={onSubmit}>
          {confirmLabel}
        </Button>
      </DialogActions>
    </>
  );
}
