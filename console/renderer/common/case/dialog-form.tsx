import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '#shared/ui/button.tsx';
import { Dialog, DialogActions } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './dialog-form.module.css';

interface DialogFormProps extends Pick<ComponentProps<'form'>, 'onSubmit' | 'children'> {
  title: string;
  confirmLabel: string;
  danger?: boolean;
  wide?: boolean;
  form: { failure?: string; formState: { isSubmitting: boolean } };
  onClose: () => void;
}

/** A dialog around a `useCheckedForm`, open for as long as it is rendered. */
export function DialogForm({
  title,
  confirmLabel,
  danger,
  wide,
  form,
  onSubmit,
  onClose,
  children,
}: DialogFormProps) {
  const { t } = useTranslation('ui');
  return (
    <Dialog open {...{ title, wide, onClose }}>
      <form noValidate className={styles.form} onSubmit={onSubmit}>
        {children}
        {form.failure && <Notice tone="danger">{form.failure}</Notice>}
        <DialogActions>
          <Button variant="secondary" onClick={onClose}>
            {t('cancel')}
          </Button>
          <Button
            type="submit"
            variant={danger ? 'danger' : 'primary'}
            busy={form.formState.isSubmitting}
          >
            {confirmLabel}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
