import { Mail, Phone } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Output } from '#shared/contracts/table.ts';
import { api } from '#shared/ui/api.ts';
import { Button } from '#shared/ui/button.tsx';
import { failureMessage } from '#shared/ui/failure.ts';
import { toast } from '#shared/ui/toast.ts';
import { refreshCalls } from '#shared/ui/use-call.ts';
import { CodeDialog } from './code-dialog.tsx';
import styles from './takeover.module.css';

type Way = 'phone' | 'email' | 'signInCode';

interface InviteButtonsProps {
  userId: string;
  name: string;
  mobileNumber: string | null;
  ways: Way[];
}

/** The ways in which staff can let a family in to its account. */
export function InviteButtons({ userId, name, mobileNumber, ways }: InviteButtonsProps) {
  const { t } = useTranslation('console-invitations');
  const [busy, setBusy] = useState<Way>();
  const [made, setMade] = useState<Output<'/admin/user/inviteByPhone'>>();

  const actions = {
    phone: async () => setMade(await api.post('/admin/user/inviteByPhone', { userId })),
    signInCode: async () => setMade(await api.post('/admin/user/signInCode', { userId })),
    async email() {
      await api.post('/admin/user/inviteByEmail', { userId });
      toast.success(t('emailed'));
    },
  };

  async function invite(way: Way) {
    setBusy(way);
    await actions[way]().catch((error: unknown) => toast.error(failureMessage(error)));
    setBusy(undefined);
    await refreshCalls('/admin/invitations', '/admin/user/invitation', '/admin/user/history');
  }

  return (
    <div className={styles.buttons}>
      {ways.map((way) => (
        <Button
          key={way}
          variant="secondary"
          size="small"
          icon={way === 'email' ? <Mail /> : <Phone />}
          busy={busy === way}
          onClick={() => void invite(way)}
        >
          {t(`by.${way}`)}
        </Button>
      ))}
      {made && (
        <CodeDialog {...{ ...made, name, mobileNumber }} onClose={() => setMade(undefined)} />
      )}
    </div>
  );
}
