import { useState, type SubmitEvent } from 'react';
import { createPortal } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { CancelOrSubmit, Dialog } from '#shared/ui/dialog.tsx';
import { PasswordField } from '#shared/ui/text-field.tsx';
import { StackedForm } from '#portal/common/form-card.tsx';

interface PdfPasswordDialogProps {
  wrongPassword: boolean;
  onPassword: (password: string) => unknown;
  onClose: () => void;
}

export function PdfPasswordDialog({ wrongPassword, onPassword, onClose }: PdfPasswordDialogProps) {
  const { t } = useTranslation('portal-photos');
  const [password, setPassword] = useState('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    event.stopPropagation();
    onPassword(password);
  }

  // The page's own form is around the picker, and forms cannot nest.
  return createPortal(
    <Dialog open title={t('locked.title')} onClose={onClose}>
      <StackedForm onSubmit={submit}>
        <p>{t('locked.text')}</p>
        <PasswordField
          data-autofocus
          label={t('locked.password')}
          hint={t('locked.hint')}
          error={wrongPassword && !password ? t('locked.wrong') : undefined}
          autoComplete="off"
          value={password}
          onChange={(event) => setPassword(event.target.value)}
        />
        <CancelOrSubmit busy={false} onCancel={onClose}>
          {t('locked.open')}
        </CancelOrSubmit>
      </StackedForm>
    </Dialog>,
    document.body,
  );
}
