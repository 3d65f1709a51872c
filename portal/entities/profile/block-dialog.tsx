import { useTranslation } from 'react-i18next';
import type { Profile } from '#shared/contracts/records/profile.ts';
import { api } from '#shared/ui/api.ts';
import { ConfirmDialog } from '#shared/ui/confirm-dialog.tsx';
import { toast } from '#shared/ui/toast.ts';
import { refreshInbox } from '#portal/entities/interest/inbox-calls.ts';
import { dropProfiles } from './cached-profiles.ts';

interface BlockDialogProps {
  open: boolean;
  profile: Profile;
  onBlocked: () => unknown;
  onClose: () => void;
}

export function BlockDialog({ open, profile, onBlocked, onClose }: BlockDialogProps) {
  const { t } = useTranslation('portal-profile');

  async function block() {
    await api.post('/user/blocks/add', { userId: profile.id });
    toast.success(t('block.done'));
    await dropProfiles(profile.id);
    void refreshInbox();
    await onBlocked();
  }

  return (
    <ConfirmDialog
      danger
      open={open}
      title={t('block.title', {
        name: profile.userDetails.personalDetails.fullName ?? profile.profileNumber,
      })}
      confirmLabel={t('block.action')}
      onConfirm={block}
      onClose={onClose}
    >
      <p>{t('block.text')}</p>
      {['sent', 'received', 'accepted'].includes(profile.interest) && (
        <p>{t('block.endsInterest')}</p>
      )}
    </ConfirmDialog>
  );
}
