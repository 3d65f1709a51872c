import { useTranslation } from 'react-i18next';
import type { Output } from '#shared/contracts/table.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { useLanguage } from '#console/renderer/common/use-language.ts';

type Invitation = NonNullable<Output<'/admin/user/invitation'>['invitation']>;

export function InvitationStatus({ channel, queued, mailedAt, phonedAt }: Invitation) {
  const { t } = useTranslation('console-invitations');
  const language = useLanguage();
  const facts = [
    queued && t('status.queued'),
    mailedAt && t('status.mailed', { at: formatInstant(mailedAt, language) }),
    phonedAt && t('status.phoned', { at: formatInstant(phonedAt, language) }),
  ].filter(Boolean);
  return facts.join(' · ') || (channel === 'phone' ? t('status.needsCall') : t('status.notYet'));
}
