import type { ComponentProps } from 'react';
import { CancelOrSubmit } from '#shared/ui/dialog.tsx';
import { FormFailure, StackedForm, type FormStatus } from './form-card.tsx';

interface DialogFormProps extends Pick<ComponentProps<'form'>, 'onSubmit' | 'children'> {
  form: FormStatus & { dropDraft: () => void };
  submitLabel: string;
  danger?: boolean;
  onCancel: () => void;
}

export function DialogForm({ form, onSubmit, submitLabel, children, ...buttons }: DialogFormProps) {
  return (
    <StackedForm onSubmit={onSubmit}>
      {children}
      <FormFailure message={form.failure} />
      <CancelOrSubmit {...buttons} dropDraft={form.dropDraft} busy={form.formState.isSubmitting}>
        {submitLabel}
      </CancelOrSubmit>
    </StackedForm>
  );
}
