import { useTranslation } from 'react-i18next';
import { ActionButton } from '#portal/common/action-button.tsx';
import { ButtonRow, SectionHeading } from '#portal/common/page-parts.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { api } from '#shared/ui/api.ts';
import { Badge } from '#shared/ui/badge.tsx';
import { Card } from '#shared/ui/card.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { toast } from '#shared/ui/toast.ts';
import { useGet } from '#shared/ui/use-call.ts';
import { FetchedRows, Row } from './rows.tsx';

export function DevicesCard() {
  const { t } = useTranslation('portal-account');
  const { hasPassword } = useMember();
  const call = useGet('/user/devices', {});
  const devices = call.data?.devices;

  async function signOut(deviceId?: string) {
    await api.post('/user/devices/signOut', { deviceId });
    toast.success(t('devices.signedOut'));
    await call.mutate();
  }

  const rows = devices?.map(({ id, browser, system, lastSeenAt, current }) => (
    <Row
      key={id}
      title={[browser, system].filter(Boolean).join(' · ') || t('devices.unknown')}
      detail={t('devices.lastUsed', { date: formatInstant(lastSeenAt, currentLanguage()) })}
    >
      {current ? (
        <Badge tone="success">{t('devices.current')}</Badge>
      ) : (
        <ActionButton variant="secondary" size="small" action={() => signOut(id)}>
          {t('devices.signOut')}
        </ActionButton>
      )}
    </Row>
  ));

  return (
    <Card>
      <SectionHeading title={t('devices.title')}>
        {t(hasPassword ? 'devices.lead' : 'devices.leadByCode')}
      </SectionHeading>
      <FetchedRows list="devices" call={call} rows={rows} />
      {devices && devices.length > 2 && (
        <ButtonRow>
          <ActionButton variant="secondary" action={() => signOut()}>
            {t('devices.signOutOthers')}
          </ActionButton>
        </ButtonRow>
      )}
    </Card>
  );
}
