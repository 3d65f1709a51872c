import type { ComponentProps } from 'react';
import { CancelOrSubmit, Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './dialog-form.module.css';

interface DialogFormProps extends Pick<ComponentProps<'form'>, 'onSubmit' | 'children'> {
  title: string;
  confirmLabel: string;
  danger?: boolean;
  wide?: boolean;
  form: { failure?: string; dropDraft: () => void; formState: { isSubmitting: boolean } };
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
  return (
    <Dialog open {...{ title, wide, onClose }}>
      <form noValidate className={styles.form} onSubmit={onSubmit}>
        {children}
        {form.failure && <Notice tone="danger">{form.failure}</Notice>}
        <CancelOrSubmit
          dropDraft={form.dropDraft}
          danger={danger}
          busy={form.formState.isSubmitting}
          onCancel={onClose}
        >
          {confirmLabel}
        </CancelOrSubmit>
      </form>
    </Dialog>
  );
}
