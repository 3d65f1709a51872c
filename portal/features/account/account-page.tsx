import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Page } from '#portal/common/page.tsx';
import { PaymentsCard } from '#portal/entities/payment/payments-card.tsx';
import { useMember } from '#portal/entities/member/use-member.ts';
import { ButtonLink } from '#shared/ui/button.tsx';
import { Notice } from '#shared/ui/notice.tsx';
import styles from './account-page.module.css';
import { ConfirmationNotice } from './confirmation-notice.tsx';
import { DataCard } from './data-card.tsx';
import { DeleteCard } from './delete-card.tsx';
import { DevicesCard } from './devices-card.tsx';
import { FamilyCard } from './family-card.tsx';
import { MarriedCard } from './married-card.tsx';
import { NewsCard } from './news-card.tsx';
import { BlockedCard, ContactViewersCard, PhotoRequestsCard } from './people-cards.tsx';
import { SignInCard } from './sign-in-card.tsx';
import { StatusCard } from './status-card.tsx';
import { StayingInTouchCard } from './staying-in-touch-card.tsx';
import { VisibilityCard } from './visibility-card.tsx';

const GROUPS = ['privacy', 'login', 'data', 'leaving'] as const;

export default function AccountPage() {
  const { t } = useTranslation([
    'portal-account',
    'portal-auth',
    'portal-family',
    'portal-consent',
    'portal-keep-in-touch',
    'portal-push',
    'portal-interests',
    'review',
    'fields',
    'choices',
    'validation',
  ]);
  const { state, status, married, profileNumber } = useMember();
  const [query] = useSearchParams();
  const hasProfile = status !== null;

  return (
    <Page title={t('title')} lead={t('number', { number: profileNumber })}>
      {query.has('left') && <Notice tone="success">{t('portal-family:left')}</Notice>}
      {hasProfile && (
        <nav className={styles.jumps} aria-label={t('jumps')}>
          {GROUPS.map((group) => (
            <ButtonLink key={group} variant="secondary" size="small" replace to={`#${group}`}>
              {t(`group.${group}`)}
            </ButtonLink>
          ))}
        </nav>
      )}
      <div className={styles.group}>
        <ConfirmationNotice />
        <StatusCard />
        {state === 'active' && <PhotoRequestsCard />}
        <PaymentsCard />
      </div>
      {hasProfile && (
        <div id="privacy" className={styles.group}>
          {!married && <VisibilityCard />}
          <ContactViewersCard />
          <BlockedCard />
          <NewsCard />
          <StayingInTouchCard />
        </div>
      )}
      <div id="login" className={styles.group}>
        <SignInCard />
        <FamilyCard />
        <DevicesCard />
      </div>
      <div id="data" className={styles.group}>
        <DataCard />
      </div>
      <div id="leaving" className={styles.group}>
        <MarriedCard />
        <DeleteCard />
      </div>
    </Page>
  );
}
