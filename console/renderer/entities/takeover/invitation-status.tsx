import { useTranslation } from 'react-i18next';
import type { Output } from '#shared/contracts/table.ts';
import { formatWhen } from '#console/renderer/common/format.ts';

type Invitation = NonNullable<Output<'/admin/user/invitation'>['invitation']>;

export function InvitationStatus({ channel, queued, mailedAt, phonedAt }: Invitation) {
  const { t } = useTranslation('console-invitations');
  const facts = [
    queued && t('status.queued'),
    mailedAt && t('status.mailed', { at: formatWhen(mailedAt) }),
    phonedAt && t('status.phoned', { at: formatWhen(phonedAt) }),
  ].filter(Boolean);
  return facts.join(' · ') || (channel === 'phone' ? t('status.needsCall') : t('status.notYet'));
}
