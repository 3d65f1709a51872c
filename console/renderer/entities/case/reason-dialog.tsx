import { body, optional, required } from '#shared/contracts/schema/input.ts';
import { paragraphs } from '#shared/contracts/schema/kinds.ts';
import { TextArea } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { submitOnCtrlEnter } from './submit-keys.ts';

const needed = body({ reason: required(paragraphs(500)) });
const welcome = body({ reason: optional(paragraphs(500)) });

interface ReasonDialogProps {
  /** Names the action and whom it is about, so that the draft is restored only for the same one. */
  draft: string;
  title: string;
  text: string;
  label: string;
  confirmLabel: string;
  optional?: boolean;
  danger?: boolean;
  onConfirm: (reason: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for a reason, runs the action, and closes. After a failure it stays, with the text. */
export function ReasonDialog({
  draft,
  text,
  label,
  optional,
  onConfirm,
  ...dialog
}: ReasonDialogProps) {
  const form = useCheckedForm(optional ? welcome : needed, {
    draft,
    defaultValues: { reason: '' },
  });
  const submit = form.submit(async ({ reason }) => {
    await onConfirm(reason ?? '');
    dialog.onClose();
  });
  return (
    <DialogForm {...dialog} form={form} onSubmit={submit}>
      <p>{text}</p>
      <TextArea
        {...{ label, optional }}
        rows={3}
        data-autofocus
        onKeyDown={submitOnCtrlEnter}
        {...form.field('reason')}
      />
    </DialogForm>
  );
}
