import { Mail, Phone } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import styles from './invite.module.css';
import { PhoneInvitationDialog } from './phone-invitation-dialog.tsx';

interface InviteButtonsProps {
  userId: string;
  name: string;
  mobileNumber: string | null;
  hasEmail: boolean;
}

export function InviteButtons({ userId, name, mobileNumber, hasEmail }: InviteButtonsProps) {
  const { t } = useTranslation('console-invitations');
  const [busy, setBusy] = useState<'phone' | 'email'>();
  const [made, setMade] = useState<Output<'/admin/user/inviteByPhone'>>();

  const channels = {
    phone: async () => setMade(await api.post('/admin/user/inviteByPhone', { userId })),
    async email() {
      await api.post('/admin/user/inviteByEmail', { userId });
      toast.success(t('emailed'));
    },
  };

  async function invite(channel: keyof typeof channels) {
    setBusy(channel);
    await channels[channel]().catch((error: unknown) => toast.error(failureMessage(error)));
    setBusy(undefined);
    await refreshCalls('/admin/invitations', '/admin/user/invitation', '/admin/user/history');
  }

  const button = (channel: keyof typeof channels) => (
    <Button
      variant="secondary"
      size="small"
      icon={channel === 'email' ? <Mail /> : <Phone />}
      busy={busy === channel}
      onClick={() => void invite(channel)}
    >
      {t(`by.${channel}`)}
    </Button>
  );

  return (
    <div className={styles.buttons}>
      {mobileNumber && button('phone')}
      {hasEmail && button('email')}
      {made && mobileNumber && (
        <PhoneInvitationDialog
          {...{ ...made, name, mobileNumber }}
          onClose={() => setMade(undefined)}
        />
      )}
    </div>
  );
}
