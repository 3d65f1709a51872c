import type { KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { body, optional, required } from '#shared/contracts/schema/input.ts';
import { choice, paragraphs } from '#shared/contracts/schema/kinds.ts';
import type { Language } from '#shared/domain/languages.ts';
import { REJECT_REASONS, type RejectReason } from '#shared/domain/review.ts';
import { ChoiceGroup } from '#shared/ui/choice-group.tsx';
import { TextArea } from '#shared/ui/text-field.tsx';
import { useCheckedForm } from '#shared/ui/use-checked-form.ts';
import { DialogForm } from '#console/renderer/common/form.tsx';
import { keyName } from '#console/renderer/common/key-name.ts';
import { isCommand } from '#console/renderer/common/use-hotkeys.ts';
import { Key } from './key.tsx';
import { submitOnCtrlEnter } from './submit-keys.ts';

export interface Rejection {
  reason: RejectReason;
  note?: string | null;
}

const schema = body({
  reason: required(choice(REJECT_REASONS)),
  // "Another reason" alone would leave the member with nothing to correct.
  note: optional(paragraphs(500)).when('reason', ([reason], note) =>
    reason === 'other' ? note.required('required') : note,
  ),
});

interface RejectDialogProps {
  /** Names what is rejected, so that the note comes back only there. */
  draft: string;
  title: string;
  /** The member's, in which the note is best written. */
  language: Language;
  reasons?: readonly RejectReason[];
  onReject: (rejection: Rejection) => unknown;
  onClose: () => void;
}

/** A digit picks the reason and Enter rejects, so that it takes three keys in all. */
export function RejectDialog({
  draft,
  title,
  language,
  reasons = REJECT_REASONS,
  onReject,
  onClose,
}: RejectDialogProps) {
  const { t } = useTranslation(['console-case', 'review', 'member-columns']);
  const form = useCheckedForm(schema, { draft, defaultValues: { reason: '', note: '' } });
  const needsNote = form.watch('reason') === 'other';

  function pickByNumber(event: KeyboardEvent<HTMLInputElement>) {
    const reason = reasons[Number(keyName(event)) - 1];
    if (!reason || !isCommand(event.nativeEvent)) return;
    event.preventDefault();
    const radio = event.currentTarget.form?.querySelector<HTMLElement>(`[value=${reason}]`);
    radio?.focus();
    radio?.click();
  }

  return (
    <DialogForm
      danger
      {...{ title, form, onClose }}
      confirmLabel={t('reject')}
      onSubmit={form.submit(onReject)}
    >
      <ChoiceGroup
        look="list"
        label={t('rejection.reason')}
        options={reasons.map((reason, index) => ({
          value: reason,
          label: (
            <>
              <Key>{index + 1}</Key> {t(`review:reason.${reason}`)}
            </>
          ),
        }))}
        data-autofocus
        onKeyDown={pickByNumber}
        {...form.field('reason')}
        // Moving between the reasons is not leaving them unanswered.
        onBlur={undefined}
      />
      <TextArea
        label={t('rejection.note')}
        hint={t('rejection.hint', { language: t(`member-columns:languages.${language}`) })}
        optional={!needsNote}
        rows={2}
        onKeyDown={submitOnCtrlEnter}
        {...form.field('note')}
      />
    </DialogForm>
  );
}
