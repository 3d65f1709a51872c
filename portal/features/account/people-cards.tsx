import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ActionButton } from '#portal/common/action-button.tsx';
import { SectionHeading } from '#portal/common/page-parts.tsx';
import { profilePath } from '#portal/common/profiles/profile-path.ts';
import { useMember } from '#portal/common/use-member.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { api } from '#shared/ui/api.ts';
import { Card } from '#shared/ui/card.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { toast } from '#shared/ui/toast.ts';
import { useGet } from '#shared/ui/use-call.ts';
import { FetchedRows, Row } from './rows.tsx';

const whoAndWhen = (profileNumber: string, at: string) =>
  `${profileNumber} · ${formatInstant(at, currentLanguage())}`;

export function PhotoRequestsCard() {
  const { t } = useTranslation('portal-account');
  const { photoVisibility } = useMember();
  const call = useGet('/user/photoRequests', photoVisibility === 'onRequest' ? {} : null);

  const answer = (userId: string, grant: boolean) => async () => {
    await api.post('/user/photoRequests/answer', { userId, grant });
    await call.mutate();
  };

  const rows = call.data?.requests.map(({ from, answer: given, at }) => (
    <Row
      key={from.id}
      title={<Link to={profilePath(from.id)}>{from.userDetails.personalDetails.fullName}</Link>}
      detail={
        <>
          <p>{whoAndWhen(from.profileNumber, at)}</p>
          <p role="status">{t(`requests.answer.${given}`)}</p>
        </>
      }
    >
      <ActionButton
        variant={given === 'waiting' ? 'primary' : 'secondary'}
        size="small"
        action={answer(from.id, given !== 'granted')}
      >
        {given === 'granted' ? t('requests.takeBack') : t('requests.grant')}
      </ActionButton>
      {given === 'waiting' && (
        <ActionButton variant="secondary" size="small" action={answer(from.id, false)}>
          {t('requests.decline')}
        </ActionButton>
      )}
    </Row>
  ));

  if (photoVisibility !== 'onRequest') return null;
  return (
    <Card>
      <SectionHeading title={t('requests.title')}>{t('requests.lead')}</SectionHeading>
      <FetchedRows call={call} rows={rows} empty={t('requests.empty')} />
    </Card>
  );
}

export function ContactViewersCard() {
  const { t } = useTranslation('portal-account');
  const call = useGet('/user/contactViewers', {});
  const rows = call.data?.viewers.map(({ id, fullName, profileNumber, at }) => (
    <Row
      key={profileNumber + at}
      title={id ? <Link to={profilePath(id)}>{fullName}</Link> : t('viewers.gone')}
      detail={whoAndWhen(profileNumber, at)}
    />
  ));
  return (
    <Card>
      <SectionHeading title={t('viewers.title')} />
      <FetchedRows call={call} rows={rows} empty={t('viewers.empty')} />
    </Card>
  );
}

export function BlockedCard() {
  const { t } = useTranslation('portal-account');
  const call = useGet('/user/blocks', {});

  async function unblock(userId: string) {
    await api.post('/user/blocks/remove', { userId });
    toast.success(t('blocked.lifted'));
    await call.mutate();
  }

  const rows = call.data?.blocked.map(({ id, fullName, profileNumber, at }) => (
    <Row key={id} title={fullName} detail={whoAndWhen(profileNumber, at)}>
      <ActionButton variant="secondary" size="small" action={() => unblock(id)}>
        {t('blocked.unblock')}
      </ActionButton>
    </Row>
  ));
  return (
    <Card>
      <SectionHeading title={t('blocked.title')} />
      <FetchedRows call={call} rows={rows} empty={t('blocked.empty')} />
    </Card>
  );
}
