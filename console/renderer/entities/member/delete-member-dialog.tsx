import { useTranslation } from 'react-i18next';
import type { MemberRecord } from '#shared/contracts/records/member.ts';
import { api } from '#shared/ui/api.ts';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { TextArea } from '#shared/ui/text-field.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { useDraft } from '#shared/ui/use-draft.ts';
import { memberName } from './member-name.ts';

interface DeleteMemberDialogProps {
  member: MemberRecord;
  onClose: () => void;
  onDeleted?: () => unknown;
}

export function DeleteMemberDialog({ member, onClose, onDeleted }: DeleteMemberDialogProps) {
  const { t } = useTranslation('console-common');
  const [reason, setReason] = useDraft(`delete ${member.id}`, '');

  async function remove() {
    await api.post('/admin/user/delete', { userId: member.id, reason });
    setReason('');
    toast.success(t('delete.done'));
    onDeleted?.();
    await refreshCalls('/admin/users', '/admin/review/backlog');
  }

  return (
    <ConfirmDialog
      open
      danger
      title={t('delete.title', { name: memberName(member) })}
      confirmLabel={t('delete.confirm')}
      onConfirm={remove}
      onClose={onClose}
    >
      <p>{t('delete.text', { profileNumber: member.profileNumber })}</p>
      <TextArea
        optional
        label={t('delete.reason')}
        rows={2}
        maxLength={500}
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
    </ConfirmDialog>
  );
}
