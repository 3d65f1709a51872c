import { useTranslation } from 'react-i18next';
import { useForgetTyping } from '#console/renderer/entities/counter/use-person-form.ts';
import type { QueuedDraft } from '#shared/contracts/calls/drafts.ts';
import { api } from '#shared/ui/api.ts';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { originOf, refreshDrafts, sourceOf } from './queue.ts';

interface DiscardDialogProps {
  /** It is open while there are some. */
  drafts: QueuedDraft[];
  onDiscarded?: () => void;
  onClose: () => void;
}

export function DiscardDialog({ drafts, onDiscarded, onClose }: DiscardDialogProps) {
  const { t } = useTranslation('console-drafts');
  const forgetTyping = useForgetTyping();
  const [first, second] = drafts;

  async function discard() {
    await api.post('/admin/drafts/discard', { draftIds: drafts.map(({ id }) => id) });
    for (const draft of drafts) forgetTyping(sourceOf(draft));
    void refreshDrafts();
    onDiscarded?.();
  }

  return (
    <ConfirmDialog
      danger
      open={first !== undefined}
      title={second ? t('discard.many', { number: drafts.length }) : t('discard.one')}
      confirmLabel={t('discard.open')}
      onConfirm={discard}
      onClose={onClose}
    >
      {first && !second && <strong>{first.fullName ?? originOf(first)}</strong>}
      <p>{t('discard.text')}</p>
    </ConfirmDialog>
  );
}
