import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ActionButton } from '#portal/common/action-button.tsx';
import { Aside, SectionHeading } from '#portal/common/page-parts.tsx';
import { profilePath } from '#portal/entities/profile/profile-path.ts';
import { useMember } from '#portal/entities/member/use-member.ts';
import { formatInstant } from '#shared/domain/format.ts';
import { api } from '#shared/ui/api.ts';
import { Card } from '#shared/ui/card.tsx';
import { currentLanguage } from '#shared/ui/texts.ts';
import { toast } from '#shared/ui/toast.ts';
import { useGet } from '#shared/ui/use-call.ts';
import { FetchedRows, PageOfRows, Row } from './rows.tsx';

const whoAndWhen = (profileNumber: string, at: string) =>
  `${profileNumber} · ${formatInstant(at, currentLanguage())}`;

const pageAt = (cursor?: string) => (cursor ? { cursor } : { pageSize: 10 });

function PhotoRequests({ cursor }: { cursor?: string }) {
  const { t } = useTranslation('portal-account');
  const call = useGet('/user/photoRequests', pageAt(cursor), { keepPreviousData: true });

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

  return (
    <PageOfRows list="photoRequests" {...{ call, rows, cursor }} empty={t('requests.empty')}>
      {(next) => <PhotoRequests cursor={next} />}
    </PageOfRows>
  );
}

export function PhotoRequestsCard() {
  const { t } = useTranslation('portal-account');
  if (useMember().photoVisibility !== 'onRequest') return null;
  return (
    <Card>
      <SectionHeading title={t('requests.title')}>{t('requests.lead')}</SectionHeading>
      <PhotoRequests />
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
      <FetchedRows list="contactViewers" call={call} rows={rows} empty={t('viewers.empty')} />
    </Card>
  );
}

function Blocked({ cursor }: { cursor?: string }) {
  const { t } = useTranslation('portal-account');
  const call = useGet('/user/blocks', pageAt(cursor), { keepPreviousData: true });

  async function unblock(userId: string) {
    await api.post('/user/blocks/remove', { userId });
    toast.success(t('blocked.lifted'));
    await call.mutate();
  }

  const rows = call.data?.blocked.map(({ id, fullName, profileNumber, at }) => (
    <Row key={id} title={fullName || t('viewers.gone')} detail={whoAndWhen(profileNumber, at)}>
      <ActionButton variant="secondary" size="small" action={() => unblock(id)}>
        {t('blocked.unblock')}
      </ActionButton>
    </Row>
  ));
  return (
    <PageOfRows list="blocks" {...{ call, rows, cursor }} empty={t('blocked.empty')}>
      {(next) => <Blocked cursor={next} />}
    </PageOfRows>
  );
}

export function BlockedCard() {
  const { t } = useTranslation('portal-account');
  const mayBrowse = ['pending', 'active'].includes(useMember().state);
  return (
    <Card>
      <SectionHeading title={t('blocked.title')} />
      <Blocked />
      {mayBrowse && (
        <>
          <Aside>
            <Link to="/not-interested">{t('notInterested')}</Link>
          </Aside>
          <Aside>
            <Link to="/past-contacts">{t('past.title')}</Link>
          </Aside>
        </>
      )}
    </Card>
  );
}
