import type { ComponentProps } from 'react';
import { Button } from '#shared/ui/button.tsx';
import { CancelOrSubmit, Dialog } from '#shared/ui/dialog.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './form.module.css';

interface FormProps extends Pick<ComponentProps<'form'>, 'onSubmit' | 'children'> {
  form: { failure?: string; dropDraft: () => void; formState: { isSubmitting: boolean } };
  confirmLabel: string;
  danger?: boolean;
  compact?: boolean;
  /** For a form in a dialog, which then has Cancel too. */
  onClose?: () => void;
}

/** The fields of a `useCheckedForm`, then its failure and its buttons. */
export function Form(props: FormProps) {
  const { form, confirmLabel, danger, compact, onSubmit, onClose, children } = props;
  const busy = form.formState.isSubmitting;
  return (
    <form noValidate className={styles.form} data-compact={compact} onSubmit={onSubmit}>
      {children}
      {form.failure && <Notice tone="danger">{form.failure}</Notice>}
      {onClose ? (
        <CancelOrSubmit {...{ busy, danger }} dropDraft={form.dropDraft} onCancel={onClose}>
          {confirmLabel}
        </CancelOrSubmit>
      ) : (
        <Button type="submit" busy={busy}>
          {confirmLabel}
        </Button>
      )}
    </form>
  );
}

type DialogFormProps = FormProps & { title: string; wide?: boolean; onClose: () => void };

/** A dialog around a form, open for as long as it is rendered. */
export function DialogForm({ title, wide, ...form }: DialogFormProps) {
  return (
    <Dialog open {...{ title, wide }} onClose={form.onClose}>
      <Form compact {...form} />
    </Dialog>
  );
}
